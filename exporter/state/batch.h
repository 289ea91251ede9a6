#pragma once

#include <deque>
#include <map>
#include <set>
#include <vector>

#include "config/config.h"
#include "exporter/state/cuts.h"

namespace vitals::state {

// What waits to be written, in one transaction.
struct Batch {
  // Takes over all that is in a later one.
  void Add(Batch later);
  // Puts the objects in the table's order, and keeps only the last word on each.
  void Compact();
  // Drops what is far more than the history would hold, as the history itself would.
  void Bound(const HistoryLimits& limits);
  bool empty() const {
    return objects.empty() && changes.empty() && episodes.empty() && operators.empty();
  }

  std::vector<Remembered> objects;
  std::deque<Change> changes;
  Cuts dropped_changes;
  std::deque<Episode> episodes;
  size_t episodes_kept = 0;  // by the last Bound() that looked at them
  Cuts dropped_incidents;
  std::map<KindId, std::string> operators;

  std::set<KindId> blind;  // all the sources that cannot be read
  bool daemon_runs = false;
};

}  // namespace vitals::state
