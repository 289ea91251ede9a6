#include "collectors/declarative/dependencies.h"

#include "collectors/api/costs.h"
#include "collectors/api/kind_selector.h"
#include "collectors/expression/containers.h"

namespace vitals::declarative {
namespace {

using expression::Type;
using expression::Value;

// A name, or a map in one of the forms that Kubernetes' APIs use for a reference.
Reference Read(Value ref, Reference given) {
  if (IsAbsent(ref)) return given;
  if (ref.Is(Type::kString)) given.name = ref.text();
  if (!ref.Is(Type::kMap)) return given;
  for (expression::Walk walk(ref); walk.Next();) {
    Value value = walk.value();
    if (IsAbsent(value) || !value.Is(Type::kString) || !walk.key().Is(Type::kString)) continue;
    const std::string_view key = walk.key().text();
    const std::string_view text = value.text();
    if (key == "group" || key == "apiGroup") {
      if (!text.empty()) given.group = text;
    } else if (key == "apiVersion" && !text.empty()) {
      const size_t slash = text.find('/');
      given.group = slash == std::string_view::npos ? "" : text.substr(0, slash);
    } else if (key == "kind" && !text.empty()) {
      given.kind = text;
    } else if (key == "name") {
      given.name = text;
    } else if (key == "namespace") {
      given.ns = text;
    }
  }
  return given;
}

}  // namespace

Dependencies::Dependencies(const yaml::Node& list, Reader& reader, const Strings& hidden) {
  const auto results = Type::kString | Type::kMap | Type::kList | Type::kOptional | Type::kNull;
  for (const yaml::Node& node : reader.Items(list)) {
    const size_t errors = reader.errors();
    if (!reader.Map(node, "a dependency", {"group", "kind", "ref"})) continue;
    if (node["ref"].IsNull()) {
      reader.Error(node, "the dependency has no ref, such as \"spec.sourceRef\"");
    }
    auto ref = CompileExpression(node["ref"], {.result = results}, reader, hidden);
    if (ref && reader.errors() == errors) {
      items_.push_back({reader.Text(node["group"]), reader.Text(node["kind"]), std::move(*ref)});
    }
  }
}

void Dependencies::Relate(const Field& object, Notes& notes, Report& report) const {
  const Costs::Charge charge("key", "dependsOn");
  for (const Item& item : items_) {
    expression::Evaluator evaluator(object, {report.horizon()});
    Value refs = evaluator.Evaluate(item.ref);
    if (refs.failed()) {
      // Most references are optional.
      if (!refs.missing()) report.Unreadable("dependsOn", item.ref.Describe(refs));
      continue;
    }
    const auto add = [&](const Value& ref) {
      const Reference cause =
          Read(ref, {item.group.empty() ? report.resource().group : item.group, item.kind});
      if (cause.kind.empty() && !cause.name.empty()) {
        report.Unreadable("dependsOn", "neither the reference nor the entry gives a kind");
      } else if (IsCustomGroup(cause.group)) {
        notes.DependsOn(cause);
      }
    };
    if (IsAbsent(refs) || !refs.Is(Type::kList)) {
      add(refs);
      continue;
    }
    for (expression::Walk walk(refs); walk.Next();) add(walk.value());
  }
}

}  // namespace vitals::declarative
