#pragma once

#include <absl/container/flat_hash_map.h>

#include <vector>

#include "exporter/serve/health_selection.h"

namespace vitals {

// The worst state of a selection. It is at best unknown if the selection is empty or `incomplete`.
Health OverallState(const RankCounts& counts, bool incomplete);

// The answer to a HealthQuery: the selected objects, counted, and one page of them.
class HealthReport : public HealthSelection {
 public:
  HealthReport(Snapshot from, HealthQuery asked);

  // It is at best unknown if a selected source is lacking, or if a filter is unmatched.
  Health state = Health::kUnknown;
  RankCounts counts{};
  size_t total = 0;       // the selected objects that are listed, on all pages
  size_t folded = 0;      // those that `roots` leaves out of the list
  Strings unmatched;      // the filters' values that match nothing: "name=web"
  std::vector<Row> page;  // worst first

 private:
  bool UnderListedRoot(const Row& row);
  void Walk();

  absl::flat_hash_map<const ObjectName*, bool> listed_roots_;  // rows share their root's address
};

}  // namespace vitals
