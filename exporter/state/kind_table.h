#pragma once

#include <map>

#include "exporter/judge/journal.h"
#include "exporter/state/sqlite.h"

namespace vitals::state {

// The table `kinds`, to which the other tables refer. It caches IDs, so it must be discarded after
// a fault has rolled a transaction back.
class KindTable {
 public:
  explicit KindTable(Sqlite& db) : db_(db) {}

  // Adds the kind if it is new.
  int64_t IdOf(const KindId& kind);
  // An ID that is not there marks the file as damaged.
  const KindId& At(int64_t id);
  const std::map<int64_t, KindId>& All();

 private:
  Sqlite& db_;
  std::map<KindId, int64_t> ids_;
  std::map<int64_t, KindId> kinds_;
};

}  // namespace vitals::state
