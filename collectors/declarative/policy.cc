#include "collectors/declarative/policy.h"

#include <absl/strings/str_format.h>

#include <algorithm>

#include "collectors/api/allowance.h"
#include "collectors/declarative/entry.h"
#include "collectors/declarative/keys.h"

namespace vitals::declarative {
namespace {

using yaml::Node;

int64_t OwnBytes(const Node& node) {
  constexpr int64_t kBytesOfValue = 16;
  return kBytesOfValue + std::ssize(node.key) + std::ssize(node.text);
}

int64_t BytesOf(const Node& node) {
  int64_t bytes = OwnBytes(node);
  for (const Node& child : node.children) bytes += BytesOf(child);
  return bytes;
}

Node NodeOf(std::string_view key, const Field& field, int64_t& bytes) {
  Node node{.key = std::string(key)};
  switch (field.type()) {
    case Field::Type::kMissing:
      break;
    case Field::Type::kList:
      node.type = Node::Type::kList;
      break;
    case Field::Type::kMap:
      node.type = Node::Type::kMap;
      break;
    case Field::Type::kBool:
      node.type = Node::Type::kScalar;
      node.text = field.AsBool() == true ? "true" : "false";
      break;
    case Field::Type::kNumber: {
      const auto whole = field.AsExactInteger();
      node.type = Node::Type::kScalar;
      node.text = whole ? Cat(*whole) : absl::StrFormat("%.15g", field.AsNumber().value_or(0));
      break;
    }
    case Field::Type::kText:
      node.type = Node::Type::kScalar;
      node.text = field.TextOr();
      node.quoted = true;
  }
  bytes += OwnBytes(node);
  for (Field::Cursor part(field); bytes <= PolicySize::kBytes && part.Next();) {
    node.children.push_back(NodeOf(part.key(), part.value(), bytes));
  }
  return node;
}

// Drops the kind's references to other namespaces, which a policy must not learn about.
void KeepToNamespace(Kind& kind) {
  if (!kind.relate) return;
  kind.relate = [relate = std::move(kind.relate)](const Field& object, Notes& notes,
                                                  Report& report) {
    Notes found;
    found.Begin(notes.ns());
    relate(object, found, report);
    ForEachNote(found.packed(), Note::Type::kDependsOn, [&](const Note& note) {
      if (note.other.ns == notes.ns()) notes.Add(note);
    });
  };
}

std::shared_ptr<const Kind> CompilePolicyEntry(const Node& node, Reader& reader,
                                               const KnownFor& known) {
  const size_t errors = reader.errors();
  reader.Map(node, "a policy's entry", NamesOf(PolicyEntryKeys()));
  if (reader.errors() > errors) return nullptr;
  const auto kind = CompileEntry(node, reader, known);
  if (!kind) return nullptr;
  const Resource& named = kind->selector.named();
  if (!kind->selector.NamesOneKind()) {
    reader.Error(node["groupVersionKind"], "a policy must name the group and the kind in full");
  } else if (!IsCustomGroup(named.group) || IsPolicy(named)) {
    reader.Error(node["groupVersionKind"],
                 "a policy cannot judge Kubernetes' own kinds, or other policies");
  }
  KeepToNamespace(*kind);
  return kind;
}

}  // namespace

bool IsPolicyDocument(const Node& document) {
  return document["kind"].text == kPolicyKind &&
         document["apiVersion"].text.starts_with(Cat(kPolicyGroup, "/"));
}

Node SpecOfPolicy(const Field& object) {
  int64_t bytes = 0;
  return NodeOf("spec", object.Quiet()["spec"], bytes);
}

Policy CompilePolicy(PolicyName name, const Node& spec, Reader& reader, const KnownFor& known) {
  Policy policy{std::move(name), {}, {.bytes = BytesOf(spec)}};
  const Node& entries = spec["resources"];
  for (const Node& entry : entries.children) {
    policy.size.rules += std::max<int64_t>(
        std::ssize(entry["health"].children) + std::ssize(entry["dependsOn"].children), 1);
  }
  if (!policy.size.Excess().empty()) return policy;

  reader.RefuseAllMistakes();
  if (!reader.Map(spec, "spec", {"resources"})) return policy;
  if (!entries.IsList()) {
    reader.Error(spec, "resources must be a list of entries, or []");
    return policy;
  }
  int64_t left = PolicySize::kStepsToCompile;
  const Allowance allowance(&left);
  for (const Node& entry : entries.children) {
    if (auto kind = CompilePolicyEntry(entry, reader, known)) policy.entries.push_back(kind);
  }
  policy.size.steps = PolicySize::kStepsToCompile - left;
  return policy;
}

}  // namespace vitals::declarative
