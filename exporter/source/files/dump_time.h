#pragma once

#include <optional>

#include "exporter/plan/planner.h"
#include "exporter/source/files/dump_files.h"

namespace vitals {

// Estimates when a dump was taken, which no dump records: it is the latest past time that any of
// its objects mentions. Times after `present` are ignored.
std::optional<WallTime> TimeOfDump(const DumpFiles& files, const Planner& planner,
                                   WallTime present);

}  // namespace vitals
