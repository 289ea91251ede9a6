#pragma once

#include "exporter/state/kind_table.h"

namespace vitals::state {

// Format 1 stored no incidents, so this derives them from its changes and memory, after those have
// been migrated. It had no causes or severities: an open incident gets them when it is next judged.
void DeriveFirstIncidents(Sqlite& db, KindTable& kinds);

}  // namespace vitals::state
