#pragma once

#include "exporter/state/kind_table.h"

namespace vitals::state {

// Format 1 has no incidents, so this derives them from its changes and its memory, once those have
// been migrated. It knew no causes or severities: an open incident gets them when it is next
// judged.
void DeriveFirstIncidents(Sqlite& db, KindTable& kinds);

}  // namespace vitals::state
