#pragma once

#include <array>
#include <vector>

#include "exporter/serve/health_query.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// Whether it may hold objects that a report does not show.
inline bool Unread(const SourceStatus* source) {
  return source->Blind() || source->state == Freshness::kSyncing;
}

// The answer to a HealthQuery. It points into the snapshot that it holds.
class HealthReport {
 public:
  struct Entry {
    const Snapshot::Source* source;
    const Snapshot::Part* part;
    const Record* record;
  };

  HealthReport(Snapshot from, HealthQuery asked);
  HealthReport(const HealthReport&) = delete;
  HealthReport& operator=(const HealthReport&) = delete;

  Verdict VerdictOf(const Entry& entry) const {
    return *snapshot.VerdictOf(*entry.part, *entry.record);
  }
  size_t Selected() const;

  const Snapshot snapshot;
  const HealthQuery query;

  // Unknown also if a selected source cannot be read, or if nothing is selected.
  Health state = Health::kUnknown;
  std::array<size_t, kRanks> counts{};
  size_t total = 0;  // of the selected objects, those in the states asked for
  std::vector<const Snapshot::Source*> sources;
  std::vector<Entry> page;  // worst first

 private:
  template <typename Visitor>
  void ForEachSelected(Visitor visit) const;
  void FillPage();
  Health Overall() const;
};

}  // namespace vitals
