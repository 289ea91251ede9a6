#pragma once

#include <absl/container/flat_hash_map.h>

#include "exporter/series/series.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// The families of each object's verdict and incidents.
const Families& VerdictFamilies();

// Writes the series of VerdictFamilies(). It points into the snapshot.
class VerdictSeries {
 public:
  void Write(const Family& family, const Snapshot::Source& source, const Snapshot::Part& part,
             const Table::Page& page, SeriesSink& sink);

 private:
  struct Walk;

  // Whether any of a page's objects may have a series of the TroubleFamilies().
  bool HasTrouble(const Walk& walk);

  absl::flat_hash_map<const Table::Page*, bool> troubled_;
};

}  // namespace vitals
