#include "exporter/serve/health_selection.h"

#include <algorithm>
#include <utility>

namespace vitals {
namespace {

Snapshot PreferringOwnNames(Snapshot snapshot, const Strings& names) {
  snapshot.PreferOwnNames(names);
  return snapshot;
}

}  // namespace

bool IsObject(const Row& row, std::string_view object) {
  const size_t slash = object.find('/');
  return (slash == std::string_view::npos || object.substr(slash + 1) == row.name()) &&
         row.source->IsNamed(Lower(object.substr(0, slash)));
}

HealthSelection::HealthSelection(Snapshot from, HealthQuery asked)
    : snapshot(PreferringOwnNames(std::move(from), asked.kinds)),
      query(std::move(asked)),
      operators(snapshot) {
  for (const Snapshot::Source& source : snapshot.sources) {
    const auto has = [&](const std::string& name) { return operators.Has(source, name); };
    // A kind's operator may not be known until the kind has been read.
    const bool of_operator = query.operators.empty() || (source.Unread() && source.parts.empty()) ||
                             std::ranges::any_of(query.operators, has);
    if (of_operator && query.Selects(source)) sources.push_back(&source);
  }
}

bool HealthSelection::Includes(const Snapshot::Source& source) const {
  return std::ranges::binary_search(sources, &source);
}

bool HealthSelection::PassesFilters(const Row& row) const {
  if (!query.SelectsName(row.ns(), row.name())) return false;
  if (!query.operators.empty() && !Contains(query.operators, operators.Of(row))) return false;
  if (!query.search.empty() && !query.Finds(row, operators.Of(row))) return false;
  if (const ObjectName* root = row.root();
      !query.cause.empty() && (root == nullptr || Cat(root->kind, ".", root->group, "/", root->ns,
                                                      "/", root->name) != query.cause)) {
    return false;
  }
  const auto is_it = [&](const std::string& object) { return IsObject(row, object); };
  if (!query.objects.empty() && std::ranges::none_of(query.objects, is_it)) return false;
  return std::ranges::all_of(query.labels, [&](const auto& wanted) {
    return Contains(wanted.second, LabelOf(row, wanted.first));
  });
}

bool HealthSelection::Lacks(const SourceStatus& source) const {
  // A kind that the query names is needed, even if it would otherwise be optional.
  const bool named = !query.kinds.empty() || !query.groups.empty();
  return (source.Unread() && !source.OfNamespaces()) ||
         (source.state == Freshness::kNotCovered && named);
}

const std::map<std::string, std::string>& HealthSelection::LabelsOf(const Row& row) const {
  const auto [labels, is_new] = labels_.try_emplace(row.labels().data());
  if (is_new) labels->second = row.Labels();
  return labels->second;
}

std::string HealthSelection::LabelOf(const Row& row, const std::string& key) const {
  const auto& labels = LabelsOf(row);
  const auto found = labels.find(key);
  return found != labels.end() ? found->second : "";
}

}  // namespace vitals
