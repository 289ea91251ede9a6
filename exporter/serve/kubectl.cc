#include "exporter/serve/kubectl.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace vitals {
namespace {

bool IsWord(std::string_view text, std::string_view punctuation = "._-") {
  const auto plain = [&](char c) {
    return absl::ascii_isalnum(c) || punctuation.find(c) != std::string_view::npos;
  };
  return !text.empty() && absl::ascii_isalnum(text.front()) && std::ranges::all_of(text, plain);
}

// Returns a JSONPath template of the fields that are safe to show, or nothing if all of them are.
std::string PrintableFields(const Schema& schema) {
  bool has_secrets = schema.hidden_keys != HiddenKeys({}, {});
  Strings paths;
  for (const Schema::Step& step : schema.steps) {
    has_secrets = has_secrets || !step.kind->secrets.exposed.empty();
    if (paths.empty()) paths = step.kind->secrets.printable;
  }
  if (!has_secrets) return "";
  if (paths.empty()) {
    paths = {".status.phase", Contains(schema.hidden_keys, "message")
                                  ? ".status.conditions[*].reason"
                                  : ".status.conditions"};
  }
  return Cat("{", Join(paths, "} {"), "}");
}

}  // namespace

Contexts ContextsOf(const std::vector<ClusterConfig>& clusters, bool with_kubeconfig) {
  Contexts contexts;
  for (const ClusterConfig& cluster : clusters) {
    Strings& flags = contexts[cluster.name];
    const bool has_file = with_kubeconfig && !cluster.kubeconfig.empty();
    if (has_file) flags = {"--kubeconfig", cluster.kubeconfig};
    // The cluster's name serves as the context if there is none. Without one, the command would
    // show an object of the same name in whichever cluster is current.
    const std::string& context =
        cluster.context.empty() && !has_file ? cluster.name : cluster.context;
    if (!context.empty()) flags.insert(flags.end(), {"--context", context});
  }
  return contexts;
}

Kubectl::Kubectl(const Contexts& contexts, const std::string& cluster) {
  if (const auto named = contexts.find(cluster); named != contexts.end()) {
    cluster_flags_ = named->second;
  } else if (!cluster.empty()) {
    cluster_flags_ = {"--context", cluster};
  }
}

std::string Kubectl::Line(Strings words, std::string_view ns, const Strings& flags) const {
  if (!ns.empty()) words.insert(words.end(), {"-n", Cat(ns)});
  words.insert(words.end(), flags.begin(), flags.end());
  words.insert(words.end(), cluster_flags_.begin(), cluster_flags_.end());
  for (std::string& word : words) {
    // In fish, a backslash escapes even between single quotes.
    if (word.find_first_of("'\\") != std::string::npos || Printable(word) != word) return "";
    if (!IsWord(Cat("a", word), "._-:/@=") || word.starts_with('=')) word = Cat("'", word, "'");
  }
  return Cat("kubectl ", Join(words, " "));
}

std::string Kubectl::On(const std::string& verb, const ObjectName& object,
                        const Strings& flags) const {
  return Line({verb, Cat(Lower(object.kind), "/", object.name)}, object.ns, flags);
}

std::string KubectlCommand(const Row& object, const Contexts& contexts) {
  const Schema& schema = *object.part->schema;
  const std::string type = Resource{schema.resource.group, "", Lower(schema.resource.kind)}.Name();
  const std::string name(object.name());
  const std::string_view ns = object.ns();
  const Kubectl kubectl(contexts, object.source->cluster);
  const std::string list = kubectl.Line({"get", type}, ns);
  if (!IsWord(type) || !IsWord(name) || !(ns.empty() || IsWord(ns)) || list.empty()) return "";

  const std::string fields = PrintableFields(schema);
  if (name != object.record().key().name) {
    // The name is shown cut because the rest of it is a secret. So the command picks the object
    // from a list by that prefix, and cuts the name again.
    return Cat(list, " -o jsonpath='{range .items[*]}{.metadata.name} ", fields,
               R"({"\n"}{end}' | sed -n 's/^)", name, "[^ ]*/", name, "/p'");
  }
  if (fields.empty()) return kubectl.Line({"describe", type, name}, ns);
  return Cat(kubectl.Line({"get", type, name}, ns), " -o jsonpath='", fields, "'");
}

}  // namespace vitals
