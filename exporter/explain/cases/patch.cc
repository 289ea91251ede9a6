#include "exporter/explain/cases/patch.h"

#include <algorithm>

namespace vitals::cases {
namespace {

using yaml::Node;

void FillTimes(Node& node, WallTime now, yaml::TypedReader& in) {
  constexpr std::string_view kNow = "$now";
  for (Node& child : node.children) FillTimes(child, now, in);
  if (!node.text.starts_with(kNow)) return;
  const std::string_view shift = std::string_view(node.text).substr(kNow.size());
  const auto length = shift.empty() ? Duration() : ParseDuration(shift.substr(1));
  if (!length || !(shift.empty() || shift.starts_with('+') || shift.starts_with('-'))) {
    return in.Error(node, "a time is written as $now, $now+90d or $now-1h30m");
  }
  node.text = FormatTime(shift.starts_with('-') ? now - *length : now + *length);
  node.quoted = true;
}

// Returns the member with this key, which is added as a null node if it is missing.
Node& Member(Node& map, const std::string& key) {
  if (!map.IsMap()) map = {.type = Node::Type::kMap, .key = map.key};
  const auto found = std::ranges::find(map.children, key, &Node::key);
  return found != map.children.end() ? *found : map.children.emplace_back(Node{.key = key});
}

// `change` is "TYPE: STATUS REASON MESSAGE", or null to take the type out.
void SetCondition(Node& object, const Node& change, WallTime now, yaml::TypedReader& in) {
  const Node generation = object["metadata"]["generation"];
  Node& list = Member(Member(object, "status"), "conditions");
  if (!list.IsList()) list = {.type = Node::Type::kList, .key = list.key};
  const auto is_it = [&](const Node& one) { return one["type"].text == change.key; };
  if (change.IsNull()) {
    std::erase_if(list.children, is_it);
    return;
  }
  const Strings words = Split(change.text, ' ');
  if (words.empty() || !Contains({"True", "False", "Unknown"}, words.front())) {
    return in.Error(change, "a condition is True, False or Unknown, then its reason and message");
  }
  const auto found = std::ranges::find_if(list.children, is_it);
  Node& condition = found != list.children.end() ? *found : list.children.emplace_back();
  const Node before = std::exchange(condition, {});
  const auto set = [&](const std::string& key, const std::string& text, bool quoted = true) {
    if (text.empty()) return;
    Member(condition, key) = {
        .type = Node::Type::kScalar, .key = key, .text = text, .quoted = quoted};
  };
  set("type", change.key);
  set("status", words[0]);
  if (words.size() > 1) set("reason", words[1]);
  if (words.size() > 2) set("message", Join({words.begin() + 2, words.end()}, " "));
  set("lastTransitionTime",
      before["status"].text == words[0] ? before["lastTransitionTime"].text : FormatTime(now));
  set("observedGeneration", generation.text, false);
}

}  // namespace

void LayOver(Node& base, const Node& patch) {
  if (!base.IsMap() || !patch.IsMap() || patch.children.empty()) {
    base = patch;
    return;
  }
  for (const Node& entry : patch.children) {
    const auto old = std::ranges::find(base.children, entry.key, &Node::key);
    if (old == base.children.end()) {
      base.children.push_back(entry);
    } else {
      LayOver(*old, entry);
    }
  }
}

void Patch(Node& object, Node patch, WallTime now, yaml::TypedReader& in) {
  if (in.Members(patch).empty()) return;
  FillTimes(patch, now, in);
  const Node conditions = patch["conditions"];
  std::erase_if(patch.children, [](const Node& child) { return child.key == "conditions"; });
  if (!patch.children.empty()) LayOver(object, patch);
  for (const Node& change : in.Members(conditions)) SetCondition(object, change, now, in);
}

}  // namespace vitals::cases
