#include "collectors/declarative/flux.h"

#include <algorithm>

namespace vitals::declarative {
namespace {

using yaml::Node;

// The rules are in the order in which Flux tests its expressions. If none holds, Flux waits.
constexpr std::string_view kRules = R"(
inProgress: {state: progressing, reason: InProgress, message: Its inProgress check holds.}
failed: {state: degraded, reason: Failed, message: Its failed check holds.}
current: {state: healthy, reason: Current, message: Its current check holds.}
"": {state: progressing, reason: NotCurrent, message: None of its health checks holds.}
)";

Node Keyed(Node node, std::string key) {
  node.key = std::move(key);
  return node;
}

}  // namespace

const Node* FindHealthChecks(const Node& document) {
  for (const Node* holder : {&document["spec"], &document}) {
    if (const Node& checks = (*holder)["healthCheckExprs"]; checks.IsList()) return &checks;
  }
  const auto is_check = [](const Node& item) { return !item["current"].IsNull(); };
  return document.IsList() && std::ranges::any_of(document.children, is_check) ? &document
                                                                               : nullptr;
}

std::optional<Node> EntryOfHealthCheck(const Node& check, Reader& reader) {
  // A misspelt `failed` would let `current` call a failing object healthy.
  reader.RefuseUnknownKeys(true);
  const size_t errors = reader.errors();
  if (!reader.Map(check, "a health check",
                  {"apiVersion", "kind", "current", "inProgress", "failed"})) {
    return std::nullopt;
  }
  for (const char* key : {"apiVersion", "current"}) {
    if (Trim(check[key].text).empty()) reader.Error(check, Cat("the health check has no ", key));
  }
  const bool usable = reader.errors() == errors;

  // Flux goes by the group and kind, whatever the version.
  Node group = Keyed(check["apiVersion"], "group");
  const size_t slash = group.text.find('/');
  if (slash == std::string::npos) {
    if (usable) reader.Warn(group, "the check is left out: kube-vitals never reads the core group");
    return std::nullopt;
  }
  group.text.erase(slash);

  static const Node kTemplates = yaml::Parse(kRules, "flux").value();
  Node health{.type = Node::Type::kList, .line = check.line, .key = "health"};
  for (Node rule : kTemplates.children) {
    const Node& test = check[rule.key];
    if (!rule.key.empty() && test.children.empty() && Trim(test.text).empty()) continue;
    if (!rule.key.empty()) rule.children.push_back(Keyed(test, "when"));
    health.children.push_back(std::move(rule));
  }
  if (!usable) health.children.clear();
  const Node kind{.type = Node::Type::kMap,
                  .line = check.line,
                  .key = "groupVersionKind",
                  .children = {group, Keyed(check["kind"], "kind")}};
  return Node{.type = Node::Type::kMap, .line = check.line, .children = {kind, health}};
}

}  // namespace vitals::declarative
