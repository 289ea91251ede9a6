#pragma once

#include <deque>

#include "exporter/state/columns.h"
#include "exporter/state/kind_table.h"

// The table `changes`: the lines of the history.
namespace vitals::state {

void CreateChangeTable(Sqlite& db);
void MigrateChangeTable(Sqlite& db);  // from format 1

void WriteChanges(Sqlite& db, KindTable& kinds, const std::deque<Change>& changes, WallTime now);

// ReadChange() needs a row with these columns.
inline constexpr const char* kChangeColumns =
    "kind, uid, namespace, name, time, time_is_bound, state, reason, message, previous, labels";
Change ReadChange(const Columns& row, KindTable& kinds);

}  // namespace vitals::state
