#include "collectors/declarative/dependencies.h"

#include <algorithm>

#include "collectors/api/allowance.h"
#include "collectors/api/costs.h"
#include "collectors/api/kind_selector.h"
#include "collectors/api/plain_text.h"
#include "collectors/declarative/keys.h"
#include "collectors/expression/containers.h"

namespace vitals::declarative {
namespace {

using expression::Type;
using expression::Value;

// Reads a name, or a map in one of the forms that Kubernetes APIs use for a reference. `given`
// holds the defaults.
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
      given.group = ApiGroup(text);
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

Dependencies::Dependencies(const yaml::Node& entry, Reader& reader, const Strings& hidden) {
  for (const yaml::Node& node : reader.Items(entry["dependsOn"])) {
    auto item = Item::Compile(node, NamesOf(DependencyKeys()), reader, hidden);
    if (item) causes_.push_back(std::move(*item));
  }
  if (const yaml::Node& node = entry["runOf"]; !node.IsNull()) {
    series_ = Item::Compile(node, NamesOf(RunOfKeys()), reader, hidden);
  }
}

std::optional<Dependencies::Item> Dependencies::Item::Compile(const yaml::Node& node,
                                                              const Strings& keys, Reader& reader,
                                                              const Strings& hidden) {
  const auto results = Type::kString | Type::kMap | Type::kList | Type::kOptional | Type::kNull;
  const size_t errors = reader.errors();
  const std::string what = node.key.empty() ? "dependency" : node.key;
  if (!reader.Map(node, Cat("a ", what), keys)) return std::nullopt;
  if (node["ref"].IsNull()) {
    reader.Error(node, Cat("the ", what, " has no ref, such as \"spec.sourceRef\""));
  }
  auto ref = CompileExpression(node["ref"], {.result = results}, reader, hidden);
  const Strings reasons = reader.Texts(node["reasons"]);
  if (node["reasons"].IsList() && (reasons.empty() || !std::ranges::all_of(reasons, IsPlainWord))) {
    reader.Error(node["reasons"], "reasons must list one or more of the kind's own reasons");
  }
  if (!ref || reader.errors() > errors) return std::nullopt;
  return Item{reader.Text(node["group"]), reader.Text(node["kind"]), std::move(*ref),
              reasons.empty() ? "" : Cat(" ", Join(reasons, " "), " ")};
}

void Dependencies::Item::ForEach(const Field& object, const char* key, Report& report,
                                 const std::function<void(Reference)>& visit) const {
  const Costs::Charge charge("key", key);
  expression::Evaluator evaluator(object, {report.horizon()});
  Value refs = evaluator.Evaluate(ref);
  if (Failed(ref, refs, key, report)) return;
  const auto take = [&](const Value& one) {
    const Reference other = Read(one, {group.empty() ? report.resource().group : group, kind});
    if (other.kind.empty() && !other.name.empty()) {
      report.Unreadable(key, "neither the reference nor the entry gives a kind");
    } else if (IsCustomGroup(other.group) || other.group == report.resource().group) {
      visit(other);
    }
  };
  if (IsAbsent(refs) || !refs.Is(Type::kList)) return take(refs);
  constexpr size_t kStepsPerReference = 50;
  for (expression::Walk walk(refs); walk.Next() && Allowance::Spend(kStepsPerReference);)
    take(walk.value());
}

void Dependencies::NoteCauses(const Field& object, Notes& notes, Report& report) const {
  for (const Item& item : causes_) {
    item.ForEach(object, "dependsOn", report, [&](const Reference& cause) {
      // A name that was hidden as free text cannot be looked up, so it must not be reported as
      // missing.
      notes.DependsOn(cause, item.reasons, cause.name != kFreeText && cause.ns != kFreeText);
    });
  }
}

void Dependencies::NoteSeries(const Field& object, Notes& notes, Report& report) const {
  if (!series_) return;
  series_->ForEach(object, "runOf", report, [&](Reference schedule) {
    schedule.ns = notes.ns();
    if (schedule.name != kFreeText) notes.Add({Note::Type::kRunOf, schedule});
  });
}

}  // namespace vitals::declarative
