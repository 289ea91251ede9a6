#include "exporter/serve/health_report.h"

#include <algorithm>
#include <numeric>

namespace vitals {

template <typename Visitor>
void HealthReport::ForEachSelected(Visitor visit) const {
  for (const Snapshot::Source* source : sources) {
    for (const Snapshot::Part& part : source->parts) {
      if (!part.has_verdicts) continue;
      part.ForEach([&](const Record& record) {
        const auto verdict = snapshot.VerdictOf(part, record);
        if (verdict && query.Selects(*source, record, *verdict)) {
          visit(Entry{source, &part, &record}, RankOf(*verdict));
        }
      });
    }
  }
}

HealthReport::HealthReport(Snapshot from, HealthQuery asked)
    : snapshot(std::move(from)), query(std::move(asked)) {
  for (const Snapshot::Source& source : snapshot.sources) {
    if (query.Selects(source)) sources.push_back(&source);
  }
  ForEachSelected([&](const Entry&, size_t rank) { ++counts[rank]; });
  state = Overall();
  FillPage();
}

size_t HealthReport::Selected() const {
  return std::accumulate(counts.begin(), counts.end(), size_t{0});
}

// The counts say where each rank starts, so a second walk can place each object with no sorting.
void HealthReport::FillPage() {
  std::array<size_t, kRanks> next{};
  for (size_t rank = 0; rank < kRanks; ++rank) {
    next[rank] = total;
    if (query.ranks[rank]) total += counts[rank];
  }
  page.resize(std::min(query.limit, total - std::min(total, query.offset)));
  if (page.empty()) return;
  ForEachSelected([&](const Entry& entry, size_t rank) {
    if (!query.ranks[rank]) return;
    const size_t position = next[rank]++;
    if (position >= query.offset && position - query.offset < page.size()) {
      page[position - query.offset] = entry;
    }
  });
}

Health HealthReport::Overall() const {
  const auto any = [&](Health wanted) { return counts[static_cast<size_t>(wanted)] > 0; };
  const bool unread = std::any_of(sources.begin(), sources.end(), Unread);
  if (any(Health::kDegraded)) return Health::kDegraded;
  if (any(Health::kUnknown) || unread || Selected() == 0) return Health::kUnknown;
  if (any(Health::kProgressing)) return Health::kProgressing;
  return any(Health::kSuspended) && !any(Health::kHealthy) ? Health::kSuspended : Health::kHealthy;
}

}  // namespace vitals
