#include "config/schema.h"

#include <algorithm>

namespace vitals {
namespace {

using yaml::Node;

// What the table of keys does not say: the sections, and the shapes that keys refer to.
constexpr std::string_view kOutline = R"yaml(
$schema: https://json-schema.org/draft/2020-12/schema
title: kube-vitals configuration
type: [object, "null"]
additionalProperties: false
properties: {}
$defs:
  duration:
    type: [string, number]
    minimum: 0
    pattern: "^([0-9.]+|([0-9.]+(ns|us|µs|ms|s|m|h|d))+)$"
  list: {type: [array, string, "null"], items: {type: string}}
)yaml";
constexpr std::string_view kSection = R"({type: [object, "null"], additionalProperties: false})";
constexpr std::string_view kSections = R"yaml(
log: {description: "The log, on stderr."}
tls: {description: Serve HTTPS., dependentRequired: {certFile: [keyFile], keyFile: [certFile]}}
auth: {description: Guard every route but the probes.}
timing: {description: The client's rhythm.}
history: {description: How much of the history is kept.}
)yaml";

Node Parse(std::string_view text) { return yaml::Parse(text, "schema").value(); }

Node Text(std::string_view text) {
  return {.type = Node::Type::kScalar, .text = std::string(text), .quoted = true};
}

// The entry `key` of a map, which starts as `value` if it is new.
Node& Entry(Node& map, std::string_view key, Node value = {.type = Node::Type::kMap}) {
  const auto found = std::ranges::find(map.children, key, &Node::key);
  if (found != map.children.end()) return *found;
  value.key = key;
  return map.children.emplace_back(std::move(value));
}

Node SchemaOf(const KeyDescription& key) {
  Node schema = Parse(Cat("{description: ", JsonString(key.help), ", ", key.shape, "}"));
  if (!key.by_default.empty()) Entry(schema, "default", Parse(key.by_default));
  return schema;
}

Node& ParentOf(Node& root, const Strings& path) {
  if (path.size() == 1) return root;
  Node section = Parse(kSection);
  const Node sections = Parse(kSections);
  for (const Node& more : sections[path.front()].children) section.children.push_back(more);
  Node& parent = Entry(Entry(root, "properties"), path.front(), section);
  return parent["items"].IsMap() ? Entry(parent, "items") : parent;
}

}  // namespace

std::string ConfigSchema(const ConfigLoader& loader, std::string_view policy_spec) {
  Node root = Parse(kOutline);
  Entry(Entry(root, "$defs"), "healthPolicySpec", Parse(policy_spec));
  const auto add = [&](const KeyDescription& key) -> Node& {
    const Strings path = Split(key.name, '.');
    return Entry(Entry(ParentOf(root, path), "properties"), path.back(), SchemaOf(key));
  };
  for (const KeyDescription& key : ConfigKeys()) add(key);
  for (const Threshold* threshold : loader.thresholds) {
    Entry(add({Cat("thresholds.", threshold->name), threshold->help, kDurationShape}), "default",
          Text(FormatDuration(threshold->by_default)));
  }
  return yaml::ToJson(root);
}

}  // namespace vitals
