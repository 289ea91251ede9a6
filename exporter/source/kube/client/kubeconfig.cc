#include "exporter/source/kube/client/kubeconfig.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>

#include <algorithm>

#include "base/typed_reader.h"
#include "exporter/source/kube/transport.h"

namespace vitals::kube {
namespace {

using yaml::Node;
using Reader = yaml::TypedReader;

constexpr std::string_view kExecV1 = "client.authentication.k8s.io/v1";
constexpr std::string_view kExecV1Beta1 = "client.authentication.k8s.io/v1beta1";
constexpr std::string_view kExecExtension = "client.authentication.k8s.io/exec";

// Unknown keys are allowed, but a known key in the wrong letter case is an error: ignoring `Token`
// or `As` would change whose rights are used.
const Node& Get(Reader& in, const Node& parent, std::string_view key) {
  if (!parent[key].IsNull()) return parent[key];
  for (const Node& child : parent.children) {
    if (child.key != key && SameIgnoringCase(child.key, key)) {
      in.Error(child, Cat(child.key, " must be spelled ", key));
    }
  }
  return parent[key];
}

const Node& GetMap(Reader& in, const Node& parent, std::string_view key) {
  const Node& node = Get(in, parent, key);
  if (!node.IsMap()) in.Mismatch(node, "a map");
  return node;
}

// As for client-go, a null item is empty text.
Strings GetTexts(Reader& in, const Node& parent, std::string_view key) {
  Node list = Get(in, parent, key);
  for (Node& item : list.children) {
    if (item.IsNull()) item = {.type = Node::Type::kScalar};
  }
  return in.Texts(list);
}

// KEY names a file, and KEY-data holds the same in base64.
Material GetPem(Reader& in, const Node& parent, std::string_view key) {
  const std::string data_key = Cat(key, "-data");
  const Node& data = Get(in, parent, data_key);
  Material pem{.file = in.Path(Get(in, parent, key))};
  if (!absl::Base64Unescape(in.Text(data), &pem.data)) {
    in.Error(data, Cat(data_key, " is not base64"));
  }
  if (!pem.file.empty() && !pem.data.empty()) {
    in.Error(data, Cat("give ", key, " or ", data_key, ", not both"));
  }
  return pem;
}

template <typename T>
Result<T> UnlessMistaken(T value, const Mistakes& mistakes) {
  if (!mistakes.empty()) return Fail(mistakes.front().message);
  return value;
}

Cluster ReadCluster(Reader& in, const Node& node) {
  Cluster cluster{
      .server = in.Text(Get(in, node, "server")),
      .authority = GetPem(in, node, "certificate-authority"),
      .insecure = in.Bool(Get(in, node, "insecure-skip-tls-verify")).value_or(false),
      .tls_server_name = in.Text(Get(in, node, "tls-server-name")),
      .proxy_url = in.Text(Get(in, node, "proxy-url")),
      .disable_compression = in.Bool(Get(in, node, "disable-compression")).value_or(false)};
  if (cluster.insecure && cluster.authority) {
    in.Error(node["insecure-skip-tls-verify"],
             "give insecure-skip-tls-verify or a certificate-authority, not both");
  }
  for (const Node& extension : in.Items(Get(in, node, "extensions"))) {
    if (in.Text(Get(in, extension, "name")) == kExecExtension) {
      cluster.exec_config = yaml::ToJson(extension["extension"]);
    }
  }
  return cluster;
}

ExecPlugin ReadExec(Reader& in, const Node& node) {
  ExecPlugin plugin{
      .api_version = in.Text(Get(in, node, "apiVersion")),
      .command = in.Text(Get(in, node, "command")),
      .args = GetTexts(in, node, "args"),
      .install_hint = in.Text(Get(in, node, "installHint")),
      .provide_cluster_info = in.Bool(Get(in, node, "provideClusterInfo")).value_or(false)};
  if (plugin.command.empty()) in.Error(node, "exec needs a command");
  if (plugin.command.find('/') != std::string::npos)
    plugin.command = in.Path(Get(in, node, "command"));
  if (plugin.api_version != kExecV1 && plugin.api_version != kExecV1Beta1) {
    in.Error(node, Cat("the apiVersion of exec must be ", kExecV1, " or ", kExecV1Beta1));
  }
  const std::string mode = in.Text(Get(in, node, "interactiveMode"));
  if (!mode.empty() && mode != "Never" && mode != "IfAvailable") {
    in.Error(node["interactiveMode"],
             "interactiveMode must be Never or IfAvailable: a plugin gets no terminal here");
  }
  for (const Node& variable : in.Items(Get(in, node, "env"))) {
    plugin.env.emplace_back(in.Text(Get(in, variable, "name")),
                            in.Text(Get(in, variable, "value")));
    if (plugin.env.back().first.empty()) in.Error(variable, "each item of env needs a name");
  }
  return plugin;
}

Pairs ReadImpersonation(Reader& in, const Node& node) {
  Pairs headers;
  const auto add = [&](std::string_view key, const std::string& header, const std::string& value) {
    if (std::ranges::any_of(value, absl::ascii_iscntrl)) {
      in.Error(node[key], Cat(key, " holds a control character"));
    }
    if (value.empty()) return;
    if (headers.empty() && key != "as") in.Error(node[key], Cat(key, " needs a user in `as`"));
    headers.emplace_back(header, value);
  };
  add("as", "Impersonate-User", in.Text(Get(in, node, "as")));
  add("as-uid", "Impersonate-Uid", in.Text(Get(in, node, "as-uid")));
  for (const auto& group : GetTexts(in, node, "as-groups"))
    add("as-groups", "Impersonate-Group", group);
  const Node& extras = GetMap(in, node, "as-user-extra");
  for (const Node& extra : extras.children) {
    for (const auto& value : GetTexts(in, extras, extra.key)) {
      add("as-user-extra", Cat("Impersonate-Extra-", UrlEscape(extra.key)), value);
    }
  }
  return headers;
}

User ReadUser(Reader& in, const Node& node) {
  User user{.token = {.file = in.Path(Get(in, node, "tokenFile")),
                      .data = in.Text(Get(in, node, "token"))},
            .certificate = GetPem(in, node, "client-certificate"),
            .key = GetPem(in, node, "client-key"),
            .impersonation = ReadImpersonation(in, node)};
  if (user.certificate && !user.key) in.Error(node, "client-certificate needs a client-key");
  if (const Node& provider = GetMap(in, node, "auth-provider"); provider.IsMap()) {
    in.Error(provider,
             Cat("auth-provider \"", in.Text(Get(in, provider, "name")),
                 "\" is not supported; use an exec plugin, a token or a client certificate"));
  }
  if (!in.Text(Get(in, node, "username")).empty() || !in.Text(Get(in, node, "password")).empty()) {
    in.Error(node,
             "username and password are not supported; use an exec plugin, a token or a client "
             "certificate");
  }
  if (const Node& exec = GetMap(in, node, "exec");
      exec.IsMap() && !user.token && !user.certificate) {
    user.exec = ReadExec(in, exec);
  }
  return user;
}

Kubeconfig::Context ReadContext(Reader& in, const Node& node) {
  return {.place = in.Place(node),
          .cluster = in.Text(Get(in, node, "cluster")),
          .user = in.Text(Get(in, node, "user")),
          .ns = Get(in, node, "namespace").text};
}

// The list `clusters` holds items {name, cluster}, and likewise for users and contexts.
template <typename T>
std::map<std::string, Result<T>> ReadEntries(Reader& in, const Node& root, std::string_view noun,
                                             T (*read)(Reader&, const Node&)) {
  std::map<std::string, Result<T>> entries;
  for (const Node& item : in.Items(Get(in, root, Cat(noun, "s")))) {
    if (item.IsNull()) continue;
    if (!item.IsMap()) in.Error(item, Cat("each item of ", noun, "s must be a map"));
    const std::string name = in.Text(Get(in, item, "name"));
    Mistakes mistakes;  // an entry that is not used may be wrong
    Reader entry(in.file(), mistakes);
    T value = read(entry, GetMap(entry, item, noun));
    if (!entries.emplace(name, UnlessMistaken(std::move(value), mistakes)).second) {
      in.Error(item, Cat("there is a second ", noun, " named \"", name, "\""));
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
  Mistakes mistakes;
  Reader in(file, mistakes);
  if (!root->IsMap() && !root->IsNull()) in.Error(*root, "a kubeconfig must be a map");
  if (const std::string kind = in.Text(Get(in, *root, "kind")); !kind.empty() && kind != "Config") {
    in.Error((*root)["kind"], "the kind of a kubeconfig must be Config");
  }
  Kubeconfig config{.files = {file},
                    .current_context = in.Text(Get(in, *root, "current-context")),
                    .clusters = ReadEntries(in, *root, "cluster", ReadCluster),
                    .users = ReadEntries(in, *root, "user", ReadUser),
                    .contexts = ReadEntries(in, *root, "context", ReadContext)};
  return UnlessMistaken(std::move(config), mistakes);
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
                .user = *user,
                .ns = context->ns};
}

}  // namespace vitals::kube
