#pragma once

#include <absl/container/flat_hash_map.h>

#include <map>
#include <string>
#include <vector>

#include "exporter/serve/health_query.h"
#include "exporter/store/operators.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// A snapshot, with the sources and rows of it that a HealthQuery selects. It is not thread-safe.
class HealthSelection {
 public:
  HealthSelection(Snapshot from, HealthQuery asked);
  HealthSelection(const HealthSelection&) = delete;
  HealthSelection& operator=(const HealthSelection&) = delete;

  // `source` must be one of the snapshot's.
  bool Includes(const Snapshot::Source& source) const;
  // Applies the filters on objects to a row of an included source. The gate is not applied.
  bool Selects(const Row& row) const { return !query.FiltersObjects() || PassesFilters(row); }

  template <typename Visitor>
  void ForEachSelected(Visitor visit) const {
    for (const Snapshot::Source* source : sources) {
      source->ForEachRow([&](Row row) {
        if ((!query.gate || query.gate(row)) && Selects(row)) visit(row);
      });
    }
  }

  // Whether the source cannot be read, and the overall state cannot be known without it.
  bool Lacks(const SourceStatus& source) const;

  // Returns Row::Labels(), parsed once for all the rows that share the same labels.
  const std::map<std::string, std::string>& LabelsOf(const Row& row) const;
  // Returns an empty string if the row has no such label.
  std::string LabelOf(const Row& row, const std::string& key) const;

  const Snapshot snapshot;
  const HealthQuery query;
  const Operators operators;
  std::vector<const Snapshot::Source*> sources;  // the included ones, in the snapshot's order

 private:
  bool PassesFilters(const Row& row) const;

  // The key is the address of the label text, which rows with the same labels share.
  mutable absl::flat_hash_map<const char*, std::map<std::string, std::string>> labels_;
};

// Whether the row is the one that KIND/NAME names, or is of the kind that a bare KIND names.
bool IsObject(const Row& row, std::string_view object);

}  // namespace vitals
