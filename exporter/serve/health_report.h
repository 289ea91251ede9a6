#pragma once

#include <absl/container/flat_hash_map.h>

#include <map>
#include <string>
#include <vector>

#include "exporter/serve/health_query.h"
#include "exporter/store/operators.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// The worst state of a selection. It is at best unknown if the selection is empty or `incomplete`.
Health OverallState(const RankCounts& counts, bool incomplete);

// The answer to a HealthQuery. It points into the snapshot that it holds. For one thread at a time.
class HealthReport {
 public:
  HealthReport(Snapshot from, HealthQuery asked);
  HealthReport(const HealthReport&) = delete;
  HealthReport& operator=(const HealthReport&) = delete;

  // Row::Labels(), worked out once for all rows that have the same.
  const std::map<std::string, std::string>& LabelsOf(const Row& row) const;

  template <typename Visitor>
  void ForEachSelected(const Snapshot::Source& source, Visitor visit) const {
    source.ForEachRow([&](Row row) {
      if (query.gate && !query.gate(row)) return;
      if (!query.FiltersObjects() || Selects(row)) visit(row);
    });
  }
  template <typename Visitor>
  void ForEachSelected(Visitor visit) const {
    for (const Snapshot::Source* source : sources) ForEachSelected(*source, std::ref(visit));
  }

  // Whether the source is not read, and the overall state cannot be known without it.
  bool Lacks(const SourceStatus& source) const;

  const Snapshot snapshot;
  const HealthQuery query;
  const Operators operators;

  // Unknown also if it Lacks() a selected source, or if something asked for is not there.
  Health state = Health::kUnknown;
  RankCounts counts{};
  size_t total = 0;   // of the selected objects, those that are listed
  size_t folded = 0;  // and those that `roots` left out
  Strings unmatched;  // the filters' values that match nothing: "name=web"
  std::vector<const Snapshot::Source*> sources;
  std::vector<Row> page;  // worst first

 private:
  bool Selects(const Snapshot::Source& source) const;
  bool Selects(const Row& row) const;
  bool UnderListedRoot(const Row& row);
  void Walk();
  void NoteUnmatched(std::string_view filter, const Strings& values,
                     const std::function<bool(const std::string&)>& found);

  // By address: rows share both.
  mutable absl::flat_hash_map<const char*, std::map<std::string, std::string>> labels_;
  absl::flat_hash_map<const ObjectName*, bool> listed_roots_;
};

}  // namespace vitals
