#include "exporter/serve/health_report.h"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

namespace vitals {
namespace {

// The list has the roots that explain others, and then the other degraded objects, each by
// severity. The other ranks follow in turn.
constexpr size_t kSections = 2 * kSeverities.size() + kRanks - 1;

size_t SectionOf(const Row& row, bool roots_first) {
  if (row.incident() == nullptr) return 2 * kSeverities.size() + RankOf(row) - 1;
  const bool leads = roots_first && row.affected() > 0;
  return (leads ? 0 : kSeverities.size()) + static_cast<size_t>(row.incident()->severity);
}

Snapshot PreferringOwnNames(Snapshot snapshot, const Strings& names) {
  snapshot.PreferOwnNames(names);
  return snapshot;
}

bool IsObject(const Row& row, std::string_view object) {
  const size_t slash = object.find('/');
  return (slash == std::string_view::npos || object.substr(slash + 1) == row.name()) &&
         row.source->IsNamed(Lower(object.substr(0, slash)));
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
    : snapshot(PreferringOwnNames(std::move(from), asked.kinds)),
      query(std::move(asked)),
      operators(snapshot) {
  for (const Snapshot::Source& source : snapshot.sources) {
    if (Selects(source)) sources.push_back(&source);
  }
  Walk();
  const auto lacks = [&](const Snapshot::Source* source) { return Lacks(*source); };
  state = OverallState(counts, !unmatched.empty() || std::ranges::any_of(sources, lacks));
}

// Whose a kind is may not be known until it has been read.
bool HealthReport::Selects(const Snapshot::Source& source) const {
  return query.Selects(source) &&
         (query.operators.empty() || (source.Unread() && source.parts.empty()) ||
          Contains(query.operators, operators.Of(source)));
}

bool HealthReport::Selects(const Row& row) const {
  if (!query.SelectsName(row.ns(), row.name())) return false;
  if (!query.search.empty() && !query.Finds(row, operators.Of(*row.source))) return false;
  if (const ObjectName* root = row.root();
      !query.cause.empty() && (root == nullptr || Cat(root->kind, ".", root->group, "/", root->ns,
                                                      "/", root->name) != query.cause)) {
    return false;
  }
  const auto is_it = [&](const std::string& object) { return IsObject(row, object); };
  if (!query.objects.empty() && std::ranges::none_of(query.objects, is_it)) return false;
  return std::ranges::all_of(query.labels, [&](const auto& wanted) {
    const auto own = LabelsOf(row).find(wanted.first);
    return Contains(wanted.second, own != LabelsOf(row).end() ? own->second : "");
  });
}

// What a filter has parted from its root is listed by itself, or it would be seen nowhere.
bool HealthReport::UnderListedRoot(const Row& row) {
  if (!query.roots || row.root() == nullptr) return false;
  const auto [listed, is_new] = listed_roots_.try_emplace(row.root());
  if (const auto root = is_new ? snapshot.Find(row.source->cluster, *row.root()) : std::nullopt) {
    listed->second = query.ranks[RankOf(*root)] &&
                     std::ranges::binary_search(sources, root->source) && Selects(*root);
  }
  return listed->second;
}

const std::map<std::string, std::string>& HealthReport::LabelsOf(const Row& row) const {
  const auto [labels, is_new] = labels_.try_emplace(row.labels().data());
  if (is_new) labels->second = row.Labels();
  return labels->second;
}

// One slip among several values must not pass for good health.
void HealthReport::Walk() {
  std::set<std::string_view> namespaces;
  std::set<std::string_view> names;
  std::set<std::string_view> objects;
  std::set<std::pair<std::string, std::string>> labels;
  // Each keeps only as many as could reach the page, so nothing is sorted.
  std::array<std::deque<Row>, kSections> sections;
  const size_t reach = query.offset + std::min(query.limit, SIZE_MAX - query.offset);
  for (const Snapshot::Source* source : sources) {
    ForEachSelected(*source, [&](const Row& row) {
      ++counts[RankOf(row)];
      if (!query.namespaces.empty()) namespaces.insert(row.ns());
      if (!query.names.empty()) names.insert(row.name());
      for (const std::string& object : query.objects) {
        if (IsObject(row, object)) objects.insert(object);
      }
      for (const auto& [key, values] : query.labels) {
        const auto own = LabelsOf(row).find(key);
        labels.emplace(key, own != LabelsOf(row).end() ? own->second : "");
      }
      if (!query.ranks[RankOf(row)]) return;
      const bool is_folded = UnderListedRoot(row);
      ++(is_folded ? folded : total);
      auto& section = sections[SectionOf(row, query.roots)];
      if (!is_folded && section.size() < reach) section.push_back(row);
    });
  }
  page.reserve(std::min(query.limit, total));
  for (size_t position = 0; auto& section : sections) {
    for (; !section.empty() && position < reach; section.pop_front()) {
      if (position++ >= query.offset) page.push_back(section.front());
    }
  }

  const auto any_source = [&](auto test) {
    return [&, test](const std::string& value) {
      return std::ranges::any_of(sources, [&](const auto* source) { return test(*source, value); });
    };
  };
  NoteUnmatched("cluster", query.clusters, any_source([](const auto& source, const auto& name) {
                  return source.cluster == name;
                }));
  NoteUnmatched("group", query.groups, any_source(std::mem_fn(&SourceStatus::MayBeInGroup)));
  NoteUnmatched("kind", query.kinds, any_source(std::mem_fn(&SourceStatus::MayBeNamed)));
  NoteUnmatched("namespace", query.namespaces,
                [&](const std::string& ns) { return namespaces.contains(ns); });
  NoteUnmatched("name", query.names, [&](const std::string& name) { return names.contains(name); });
  NoteUnmatched("object", query.objects,
                [&](const std::string& object) { return objects.contains(object); });
  NoteUnmatched("operator", query.operators, any_source([&](const auto& source, const auto& name) {
                  return operators.Of(source) == name;
                }));
  for (const auto& [key, values] : query.labels) {
    for (const std::string& value : values) {
      if (!labels.contains({key, value})) unmatched.push_back(Cat("label=", key, "=", value));
    }
  }
}

void HealthReport::NoteUnmatched(std::string_view filter, const Strings& values,
                                 const std::function<bool(const std::string&)>& found) {
  for (const std::string& value : values) {
    if (!found(value)) unmatched.push_back(Cat(filter, "=", value));
  }
}

bool HealthReport::Lacks(const SourceStatus& source) const {
  // Whoever asks for a kind needs it, whatever the catalog knows.
  const bool named = !query.kinds.empty() || !query.groups.empty();
  return (source.Unread() && !source.OfNamespaces()) ||
         (source.state == Freshness::kNotCovered && named);
}

}  // namespace vitals
