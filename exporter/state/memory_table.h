#pragma once

#include <functional>
#include <span>

#include "exporter/state/kind_table.h"

// The table `memory`: what is remembered of each object.
namespace vitals::state {

void CreateMemoryTable(Sqlite& db);
void MigrateMemoryTable(Sqlite& db);  // from format 1

void ReadMemoryTable(Sqlite& db, int format, KindTable& kinds,
                     const std::function<void(Remembered)>& take);
void WriteMemoryTable(Sqlite& db, KindTable& kinds, std::span<const Remembered> objects);

}  // namespace vitals::state
