#pragma once

#include <vector>

#include "exporter/cli/remote.h"

// Merges the answers of several daemons, which may be replicas, shards or in different clusters.
// Fields that this version does not know pass through. A single reply is returned as it is, and if
// no daemon answered, so is the first error. `filters` are those that AskDaemons() was given.
namespace vitals {

// An object that several daemons report is listed and counted once, with its worst verdict. A
// daemon that did not answer shows as a stale source.
Result<ApiAnswer> MergeHealth(std::vector<Reply> replies, const Filters& filters);

// A change that several daemons saw is listed once, at the earliest time. `completeSince` is the
// latest that any daemon gives.
Result<ApiAnswer> MergeHistory(std::vector<Reply> replies, const Filters& filters);

// An incident that several daemons saw is listed once, with the most exact times, the worst
// severity and every object that any of them saw it affect.
Result<ApiAnswer> MergeIncidents(std::vector<Reply> replies, const Filters& filters);

// The last step of each merge. The answer has `members`, the items that --state and --limit leave,
// and, for every other field, the value from the first daemon that sent one.
Result<ApiAnswer> Assemble(const std::vector<Field>& roots, Members members, std::string_view list,
                           const std::vector<Field>& items, const Filters& filters,
                           const HealthQuery& query);

}  // namespace vitals
