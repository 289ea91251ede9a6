#include "exporter/store/operators.h"

namespace vitals {
namespace {

std::string_view OwnOperator(const Snapshot::Source& source) {
  for (const Snapshot::Part& part : source.parts) {
    if (const auto name = part.schema->OperatorName(); !name.empty()) return name;
  }
  return {};
}

}  // namespace

Operators::Operators(const Snapshot& snapshot) {
  for (const Snapshot::Source& source : snapshot.sources) {
    if (const auto name = OwnOperator(source); !name.empty())
      by_group_.emplace(source.group(), name);
  }
}

std::string_view Operators::Of(const Snapshot::Source& source) const {
  const std::string_view name = OwnOperator(source);
  return name.empty() ? OfGroup(source.group()) : name;
}

std::string_view Operators::Of(const Row& row) const {
  const Particulars* own = row.judgement().particulars.get();
  if (!row.source->only_evidence || own == nullptr || own->dead_operator.empty())
    return Of(*row.source);
  // `dead_operator` is an API group, or a declared name, which OfGroup() returns unchanged.
  return OfGroup(own->dead_operator.view());
}

bool Operators::Has(const Snapshot::Source& source, std::string_view name) const {
  bool found = Of(source) == name;
  if (source.only_evidence) source.ForEachRow([&](Row row) { found = found || Of(row) == name; });
  return found;
}

std::string_view Operators::OfGroup(std::string_view group) const {
  const auto found = by_group_.find(group);
  return found != by_group_.end() ? found->second : group;
}

}  // namespace vitals
