#include "exporter/source/kube/client/kubeconfig.h"

#include <absl/strings/escaping.h>
#include <absl/strings/match.h>

#include <algorithm>

#include "base/files.h"
#include "base/yaml.h"
#include "exporter/source/kube/transport.h"

namespace vitals::kube {
namespace {

using yaml::Node;

constexpr std::string_view kExecV1 = "client.authentication.k8s.io/v1";
constexpr std::string_view kExecV1Beta1 = "client.authentication.k8s.io/v1beta1";
constexpr std::string_view kExecExtension = "client.authentication.k8s.io/exec";

// Reads typed values and remembers the first mistake. Null means absent.
class Reader {
 public:
  explicit Reader(const std::string& file) : file_(file) {}

  std::string Place(const Node& node) const { return Cat(file_, ":", std::max(node.line, 1)); }

  template <typename... Parts>
  void Refuse(const Node& node, const Parts&... parts) {
    if (mistake_.empty()) mistake_ = Cat(Place(node), ": ", parts...);
  }

  template <typename T>
  Result<T> Finish(T value) const {
    if (!mistake_.empty()) return Fail(mistake_);
    return value;
  }

  const Node& Map(const Node& parent, std::string_view key) {
    return Get(parent, key, Node::Type::kMap, "a map");
  }

  const std::vector<Node>& List(const Node& parent, std::string_view key) {
    return Get(parent, key, Node::Type::kList, "a list").children;
  }

  std::string Text(const Node& parent, std::string_view key) {
    return Get(parent, key, Node::Type::kScalar, "text").text;
  }

  Strings Texts(const Node& parent, std::string_view key) {
    Strings texts;
    for (const Node& item : List(parent, key)) {
      if (item.IsList() || item.IsMap()) Refuse(item, "each item of ", key, " must be text");
      texts.push_back(item.IsScalar() ? item.text : "");
    }
    return texts;
  }

  bool Flag(const Node& parent, std::string_view key) {
    const Node& node = Get(parent, key, Node::Type::kScalar, "true or false");
    if (node.IsNull()) return false;
    const auto value = node.AsBool();
    if (!value) Refuse(node, key, " must be true or false");
    return value.value_or(false);
  }

  std::string Path(const Node& parent, std::string_view key) {
    return PathBeside(file_, Text(parent, key));
  }

  // KEY names a file, and KEY-data holds the same in base64.
  Material Pem(const Node& parent, std::string_view key) {
    const std::string data_key = Cat(key, "-data");
    Material pem{.file = Path(parent, key)};
    if (!absl::Base64Unescape(Text(parent, data_key), &pem.data)) {
      Refuse(parent[data_key], data_key, " is not base64");
    }
    if (!pem.file.empty() && !pem.data.empty()) {
      Refuse(parent[data_key], "give ", key, " or ", data_key, ", not both");
    }
    return pem;
  }

 private:
  const Node& Get(const Node& parent, std::string_view key, Node::Type type, const char* wanted) {
    static const Node kAbsent;
    const Node& node = parent[key];
    if (node.type == type) return node;
    if (!node.IsNull()) Refuse(node, key, " must be ", wanted);
    // Unknown keys are allowed, but to pass over `Token` or `As` would change whose rights we use.
    for (const Node& child : parent.children) {
      if (child.key != key && absl::EqualsIgnoreCase(child.key, Piece(key))) {
        Refuse(child, child.key, " must be spelled ", key);
      }
    }
    return kAbsent;
  }

  const std::string& file_;
  std::string mistake_;
};

Cluster ReadCluster(Reader& in, const Node& node) {
  Cluster cluster{.server = in.Text(node, "server"),
                  .authority = in.Pem(node, "certificate-authority"),
                  .insecure = in.Flag(node, "insecure-skip-tls-verify"),
                  .tls_server_name = in.Text(node, "tls-server-name"),
                  .proxy_url = in.Text(node, "proxy-url"),
                  .disable_compression = in.Flag(node, "disable-compression")};
  if (cluster.insecure && cluster.authority) {
    in.Refuse(node["insecure-skip-tls-verify"],
              "give insecure-skip-tls-verify or a certificate-authority, not both");
  }
  for (const Node& extension : in.List(node, "extensions")) {
    if (in.Text(extension, "name") == kExecExtension) {
      cluster.exec_config = yaml::ToJson(extension["extension"]);
    }
  }
  return cluster;
}

ExecPlugin ReadExec(Reader& in, const Node& node) {
  ExecPlugin plugin{.api_version = in.Text(node, "apiVersion"),
                    .command = in.Text(node, "command"),
                    .args = in.Texts(node, "args"),
                    .install_hint = in.Text(node, "installHint"),
                    .provide_cluster_info = in.Flag(node, "provideClusterInfo")};
  if (plugin.command.empty()) in.Refuse(node, "exec needs a command");
  if (plugin.command.find('/') != std::string::npos) plugin.command = in.Path(node, "command");
  if (plugin.api_version != kExecV1 && plugin.api_version != kExecV1Beta1) {
    in.Refuse(node, "the apiVersion of exec must be ", kExecV1, " or ", kExecV1Beta1);
  }
  const std::string mode = in.Text(node, "interactiveMode");
  if (!mode.empty() && mode != "Never" && mode != "IfAvailable") {
    in.Refuse(node["interactiveMode"],
              "interactiveMode must be Never or IfAvailable: a plugin gets no terminal here");
  }
  for (const Node& variable : in.List(node, "env")) {
    plugin.env.emplace_back(in.Text(variable, "name"), in.Text(variable, "value"));
    if (plugin.env.back().first.empty()) in.Refuse(variable, "each item of env needs a name");
  }
  return plugin;
}

Pairs ReadImpersonation(Reader& in, const Node& node) {
  Pairs headers;
  const auto add = [&](std::string_view key, const std::string& header, const std::string& value) {
    if (std::ranges::any_of(value, absl::ascii_iscntrl)) {
      in.Refuse(node[key], key, " holds a control character");
    }
    if (value.empty()) return;
    if (headers.empty() && key != "as") in.Refuse(node[key], key, " needs a user in `as`");
    headers.emplace_back(header, value);
  };
  add("as", "Impersonate-User", in.Text(node, "as"));
  add("as-uid", "Impersonate-Uid", in.Text(node, "as-uid"));
  for (const auto& group : in.Texts(node, "as-groups"))
    add("as-groups", "Impersonate-Group", group);
  const Node& extras = in.Map(node, "as-user-extra");
  for (const Node& extra : extras.children) {
    for (const auto& value : in.Texts(extras, extra.key)) {
      add("as-user-extra", Cat("Impersonate-Extra-", UrlEscape(extra.key)), value);
    }
  }
  return headers;
}

User ReadUser(Reader& in, const Node& node) {
  User user{.token = {.file = in.Path(node, "tokenFile"), .data = in.Text(node, "token")},
            .certificate = in.Pem(node, "client-certificate"),
            .key = in.Pem(node, "client-key"),
            .impersonation = ReadImpersonation(in, node)};
  if (user.certificate && !user.key) in.Refuse(node, "client-certificate needs a client-key");
  if (const Node& provider = in.Map(node, "auth-provider"); provider.IsMap()) {
    in.Refuse(provider, "auth-provider \"", in.Text(provider, "name"),
              "\" is not supported; use an exec plugin, a token or a client certificate");
  }
  if (!in.Text(node, "username").empty() || !in.Text(node, "password").empty()) {
    in.Refuse(node,
              "username and password are not supported; use an exec plugin, a token or a client "
              "certificate");
  }
  if (const Node& exec = in.Map(node, "exec"); exec.IsMap() && !user.token && !user.certificate) {
    user.exec = ReadExec(in, exec);
  }
  return user;
}

Kubeconfig::Context ReadContext(Reader& in, const Node& node) {
  return {
      .place = in.Place(node), .cluster = in.Text(node, "cluster"), .user = in.Text(node, "user")};
}

// The list `clusters` holds items {name, cluster}, and likewise for users and contexts.
template <typename T>
std::map<std::string, Result<T>> ReadEntries(Reader& in, const std::string& file, const Node& root,
                                             std::string_view noun,
                                             T (*read)(Reader&, const Node&)) {
  std::map<std::string, Result<T>> entries;
  for (const Node& item : in.List(root, Cat(noun, "s"))) {
    if (item.IsNull()) continue;
    if (!item.IsMap()) in.Refuse(item, "each item of ", noun, "s must be a map");
    const std::string name = in.Text(item, "name");
    Reader entry(file);
    T value = read(entry, entry.Map(item, noun));
    if (!entries.emplace(name, entry.Finish(std::move(value))).second) {
      in.Refuse(item, "there is a second ", noun, " named \"", name, "\"");
    }
  }
  return entries;
}

template <typename T>
Result<T> Find(const std::map<std::string, Result<T>>& entries, std::string_view noun,
               const std::string& name, const std::string& place) {
  if (const auto found = entries.find(name); found != entries.end()) return found->second;
  Strings names;
  for (const auto& entry : entries) names.push_back(Cat("\"", entry.first, "\""));
  const std::string choices = names.empty()
                                  ? Cat("there are no ", noun, "s")
                                  : Cat("the ", noun, "s are ", Shorten(Join(names, ", "), 500));
  if (name.empty()) return Fail(place, ": no ", noun, " is chosen; ", choices);
  return Fail(place, ": no ", noun, " is named \"", name, "\"; ", choices);
}

}  // namespace

Result<Kubeconfig> ParseKubeconfig(std::string_view text, const std::string& file) {
  const auto root = yaml::Parse(text, file, yaml::RepeatedKeys::kLastWins);
  if (!root) return Fail(root.error());
  Reader in(file);
  if (!root->IsMap() && !root->IsNull()) in.Refuse(*root, "a kubeconfig must be a map");
  if (const std::string kind = in.Text(*root, "kind"); !kind.empty() && kind != "Config") {
    in.Refuse((*root)["kind"], "the kind of a kubeconfig must be Config");
  }
  return in.Finish(Kubeconfig{.files = {file},
                              .current_context = in.Text(*root, "current-context"),
                              .clusters = ReadEntries(in, file, *root, "cluster", ReadCluster),
                              .users = ReadEntries(in, file, *root, "user", ReadUser),
                              .contexts = ReadEntries(in, file, *root, "context", ReadContext)});
}

void Kubeconfig::Merge(Kubeconfig later) {
  files.insert(files.end(), later.files.begin(), later.files.end());
  if (current_context.empty()) current_context = later.current_context;
  clusters.merge(later.clusters);
  users.merge(later.users);
  contexts.merge(later.contexts);
}

Result<Access> Kubeconfig::Select(const std::string& name) const {
  const std::string& chosen = name.empty() ? current_context : name;
  const auto context = Find(contexts, "context", chosen, Join(files, ", "));
  if (!context) {
    return Fail(context.error(), chosen.empty() ? " (set current-context, or give --context)" : "");
  }
  const auto cluster = Find(clusters, "cluster", context->cluster, context->place);
  if (!cluster) return Fail(cluster.error());
  const auto user =
      context->user.empty() ? User{} : Find(users, "user", context->user, context->place);
  if (!user) return Fail(user.error());
  return Access{.origin = Cat(context->place, ": context \"", chosen, "\""),
                .context = chosen,
                .cluster = *cluster,
                .user = *user};
}

}  // namespace vitals::kube
