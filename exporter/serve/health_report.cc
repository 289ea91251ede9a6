#include "exporter/serve/health_report.h"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

namespace vitals {
namespace {

// The list is made of sections. First come the roots that explain other objects, by severity, then
// the other degraded objects, by severity, and then each further rank.
constexpr size_t kSections = 2 * kSeverities.size() + kRanks - 1;

size_t SectionOf(const Row& row, bool roots_first) {
  if (row.incident() == nullptr) return 2 * kSeverities.size() + RankOf(row) - 1;
  const bool leads = roots_first && row.affected() > 0;
  return (leads ? 0 : kSeverities.size()) + static_cast<size_t>(row.incident()->severity);
}

}  // namespace

Health OverallState(const RankCounts& counts, bool incomplete) {
  const auto any = [&](Health wanted) { return counts[static_cast<size_t>(wanted)] > 0; };
  if (any(Health::kDegraded)) return Health::kDegraded;
  if (any(Health::kUnknown) || incomplete || std::ranges::max(counts) == 0) return Health::kUnknown;
  if (any(Health::kProgressing)) return Health::kProgressing;
  return any(Health::kSuspended) && !any(Health::kHealthy) ? Health::kSuspended : Health::kHealthy;
}

HealthReport::HealthReport(Snapshot from, HealthQuery asked)
    : HealthSelection(std::move(from), std::move(asked)) {
  Walk();
  const auto lacks = [&](const Snapshot::Source* source) { return Lacks(*source); };
  state = OverallState(counts, !unmatched.empty() || std::ranges::any_of(sources, lacks));
}

// An object is folded only if its root is listed too. Otherwise it would appear nowhere.
bool HealthReport::UnderListedRoot(const Row& row) {
  if (!query.roots || row.root() == nullptr) return false;
  const auto [listed, is_new] = listed_roots_.try_emplace(row.root());
  if (const auto root = is_new ? snapshot.Find(row.source->cluster, *row.root()) : std::nullopt) {
    listed->second = query.ranks[RankOf(*root)] && Includes(*root->source) && Selects(*root);
  }
  return listed->second;
}

// Counts the selected rows and fills the page. It also notes each value of a filter that matches
// nothing, so that one misspelt name among several cannot pass for good health.
void HealthReport::Walk() {
  std::set<std::string_view> namespaces;
  std::set<std::string_view> names;
  std::set<std::string_view> objects;
  std::map<std::string, std::set<std::string>> labels;
  // Each section keeps only as many rows as could reach the page, so nothing needs sorting.
  std::array<std::deque<Row>, kSections> sections;
  const size_t reach = query.offset + std::min(query.limit, SIZE_MAX - query.offset);
  ForEachSelected([&](const Row& row) {
    ++counts[RankOf(row)];
    if (!query.namespaces.empty()) namespaces.insert(row.ns());
    if (!query.names.empty()) names.insert(row.name());
    for (const std::string& object : query.objects) {
      if (IsObject(row, object)) objects.insert(object);
    }
    for (const auto& [key, values] : query.labels) labels[key].insert(LabelOf(row, key));
    if (!query.ranks[RankOf(row)]) return;
    const bool is_folded = UnderListedRoot(row);
    ++(is_folded ? folded : total);
    auto& section = sections[SectionOf(row, query.roots)];
    if (!is_folded && section.size() < reach) section.push_back(row);
  });
  page.reserve(std::min(query.limit, total));
  for (size_t position = 0; auto& section : sections) {
    for (; !section.empty() && position < reach; section.pop_front()) {
      if (position++ >= query.offset) page.push_back(section.front());
    }
  }

  const auto note_unmatched = [&](std::string_view filter, const Strings& values, auto found) {
    for (const std::string& value : values) {
      if (!found(value)) unmatched.push_back(Cat(filter, "=", value));
    }
  };
  const auto among = [](const auto& seen) {
    return [&seen](const std::string& value) { return seen.contains(value); };
  };
  const auto any_source = [&](auto test) {
    return [&, test](const std::string& value) {
      return std::ranges::any_of(sources, [&](const auto* source) { return test(*source, value); });
    };
  };
  const auto in_cluster = [](const auto& source, const auto& name) {
    return source.cluster == name;
  };
  const auto of_operator = [&](const auto& source, const auto& name) {
    return operators.Has(source, name);
  };
  note_unmatched("cluster", query.clusters, any_source(in_cluster));
  note_unmatched("group", query.groups, any_source(std::mem_fn(&SourceStatus::MayBeInGroup)));
  note_unmatched("kind", query.kinds, any_source(std::mem_fn(&SourceStatus::MayBeNamed)));
  note_unmatched("namespace", query.namespaces, among(namespaces));
  note_unmatched("name", query.names, among(names));
  note_unmatched("object", query.objects, among(objects));
  note_unmatched("operator", query.operators, any_source(of_operator));
  for (const auto& [key, values] : query.labels) {
    note_unmatched(Cat("label=", key), values, among(labels[key]));
  }
}

}  // namespace vitals
