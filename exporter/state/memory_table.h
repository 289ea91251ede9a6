#pragma once

#include <functional>
#include <map>
#include <span>

#include "exporter/judge/journal.h"
#include "exporter/state/sqlite.h"

// The table `memory`: what is remembered of each object.
namespace vitals::state {

void CreateMemoryTable(Sqlite& db);
void MigrateMemoryTable(Sqlite& db);  // from format 1

// `kinds` is the table of that name.
void ReadMemoryTable(Sqlite& db, int format, const std::map<int64_t, KindId>& kinds,
                     const std::function<void(Remembered)>& take);
void WriteMemoryTable(Sqlite& db, std::span<const Remembered> objects,
                      const std::function<int64_t(const KindId&)>& id_of);

}  // namespace vitals::state
