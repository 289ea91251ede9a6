#include "exporter/serve/health_report.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "exporter/store/label_text.h"

namespace vitals {
namespace {

std::string CauseName(const Snapshot::Object& root) {
  return Cat(root.source->kind(), ".", root.source->group(), "/", root.record->key().ns, "/",
             root.record->shown_name());
}

}  // namespace

void HealthReport::ForEachSelected(
    const std::function<void(const Entry&, size_t rank)>& visit) const {
  for (const Snapshot::Source* source : sources) {
    for (const Snapshot::Part& part : source->parts) {
      if (!part.has_verdicts) continue;
      part.ForEach([&](const Record& record) {
        const auto verdict = snapshot.VerdictOf(part, record);
        const Entry entry{source, &part, &record};
        if (verdict && Selects(entry, *verdict)) visit(entry, RankOf(*verdict));
      });
    }
  }
}

HealthReport::HealthReport(Snapshot from, HealthQuery asked)
    : snapshot(std::move(from)),
      query(std::move(asked)),
      causes(snapshot),
      routing(snapshot),
      operators(snapshot) {
  for (const Snapshot::Source& source : snapshot.sources) {
    if (Selects(source)) sources.push_back(&source);
  }
  Count();
  state = Overall();
  FillPage();
}

// Whose a kind is may not be known until it has been read.
bool HealthReport::Selects(const Snapshot::Source& source) const {
  return query.Selects(source) &&
         (query.operators.empty() || (source.Unread() && source.parts.empty()) ||
          Contains(query.operators, operators.Of(source)));
}

bool HealthReport::Selects(const Entry& entry, const Verdict& verdict) const {
  if (!query.Selects(*entry.source, *entry.record, verdict)) return false;
  if (!query.cause.empty()) {
    const Entry* root = causes.RootOf(*entry.record);
    if (root == nullptr || CauseName(*root) != query.cause) return false;
  }
  if (query.labels.empty()) return true;
  auto labels = LabelsOf(entry);
  return std::ranges::all_of(query.labels, [&](const auto& wanted) {
    return Contains(wanted.second, labels[wanted.first]);
  });
}

// What a filter has parted from its root is listed by itself, or it would be seen nowhere.
bool HealthReport::UnderListedRoot(const Entry& entry) const {
  const Entry* root = query.roots ? causes.RootOf(*entry.record) : nullptr;
  if (root == nullptr) return false;
  const Verdict verdict = VerdictOf(*root);
  return query.ranks[RankOf(verdict)] && std::ranges::binary_search(sources, root->source) &&
         Selects(*root, verdict);
}

size_t HealthReport::SectionOf(const Entry& entry, size_t rank) const {
  return query.roots && causes.Affected(*entry.record) > 0 ? 0 : rank + 1;
}

std::map<std::string, std::string> HealthReport::LabelsOf(const Entry& entry) const {
  std::map<std::string, std::string> labels;
  std::string buffer;
  for (auto& [name, value] : ParseLabels(routing.LabelsOf(*entry.source, *entry.record, buffer))) {
    // For a moment after a reload, a Namespace can have one that this list does not know.
    for (const std::string& key : entry.part->schema->options.labels) {
      if (RoutingLabel(key) == name) labels[key] = value;
    }
  }
  return labels;
}

// One slip among several values must not pass for good health.
void HealthReport::Count() {
  std::set<std::string_view> namespaces;
  std::set<std::string_view> names;
  std::set<std::pair<std::string, std::string>> labels;
  ForEachSelected([&](const Entry& entry, size_t rank) {
    ++counts[rank];
    if (query.ranks[rank])
      ++(UnderListedRoot(entry) ? folded : section_sizes_[SectionOf(entry, rank)]);
    if (!query.labels.empty()) {
      auto own = LabelsOf(entry);
      for (const auto& [key, values] : query.labels) labels.emplace(key, own[key]);
    }
    if (!query.namespaces.empty()) namespaces.insert(entry.record->key().ns);
    if (!query.names.empty()) names.insert(entry.record->shown_name());
  });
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

std::string_view HealthReport::OperatorMessage(const Entry& entry) const {
  if (!VerdictOf(entry).Explicable()) return {};
  return NoteText(entry.record->notes(), Note::Type::kOperatorMessage);
}

Strings HealthReport::NotCovered() const {
  std::set<std::string> names;
  for (const Snapshot::Source* source : sources) {
    if (source->state == Freshness::kNotCovered) names.insert(source->served()->Name());
  }
  return {names.begin(), names.end()};
}

size_t HealthReport::UnreadSources() const {
  return std::ranges::count_if(sources, [](const Snapshot::Source* source) {
    return source->Unread() && !source->OfNamespaces();
  });
}

size_t HealthReport::Selected() const {
  return std::accumulate(counts.begin(), counts.end(), size_t{0});
}

// The sizes say where each section starts, so a second walk can place each object with no sorting.
void HealthReport::FillPage() {
  auto next = section_sizes_;
  for (size_t& start : next) total += std::exchange(start, total);
  page.resize(std::min(query.limit, total - std::min(total, query.offset)));
  if (page.empty()) return;
  ForEachSelected([&](const Entry& entry, size_t rank) {
    if (!query.ranks[rank] || UnderListedRoot(entry)) return;
    const size_t position = next[SectionOf(entry, rank)]++;
    if (position >= query.offset && position - query.offset < page.size()) {
      page[position - query.offset] = entry;
    }
  });
}

Health HealthReport::Overall() const {
  const auto any = [&](Health wanted) { return counts[static_cast<size_t>(wanted)] > 0; };
  // A kind that is not covered counts only for someone who asks for it.
  const bool named = !query.kinds.empty() || !query.groups.empty();
  const bool incomplete = UnreadSources() > 0 || (named && !NotCovered().empty()) ||
                          !unmatched.empty() || Selected() == 0;
  if (any(Health::kDegraded)) return Health::kDegraded;
  if (any(Health::kUnknown) || incomplete) return Health::kUnknown;
  if (any(Health::kProgressing)) return Health::kProgressing;
  return any(Health::kSuspended) && !any(Health::kHealthy) ? Health::kSuspended : Health::kHealthy;
}

}  // namespace vitals
