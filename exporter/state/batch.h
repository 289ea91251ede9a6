#pragma once

#include <deque>
#include <map>
#include <set>
#include <vector>

#include "config/config.h"
#include "exporter/state/cuts.h"

namespace vitals::state {

// The data that waits to be written, in one transaction.
struct Batch {
  // Appends a later batch.
  void Add(Batch later);
  // Sorts the objects in the table's order, and keeps only the latest memory of each.
  void Compact();
  // Limits the batch's size, by dropping the rows that the history would drop first.
  void Bound(const HistoryLimits& limits);
  bool empty() const {
    return objects.empty() && changes.empty() && episodes.empty() && operators.empty();
  }

  std::vector<Remembered> objects;
  std::deque<Change> changes;
  Cuts dropped_changes;
  std::deque<Episode> episodes;
  size_t episodes_kept = 0;  // how many were left when Bound() last dropped any
  Cuts dropped_incidents;
  std::map<KindId, std::string> operators;

  std::set<KindId> blind;  // all the sources that cannot be read
  bool daemon_runs = false;
};

}  // namespace vitals::state
