#pragma once

#include <vector>

#include "exporter/cli/remote.h"

// Makes one answer of those of several daemons, which may be replicas, shards or in other clusters.
// Fields that are not known here pass through. One reply is given back as it is, and so is the
// first error if there is no answer at all. `filters` are those that AskDaemons() was given.
namespace vitals {

// An object that several tell of is listed and counted once, with its worst verdict. A daemon that
// did not answer shows as a stale source.
Result<ApiAnswer> MergeHealth(std::vector<Reply> replies, const Filters& filters);

// A change that several saw is listed once, as it was first seen. The answer is complete since
// the latest time that any daemon names.
Result<ApiAnswer> MergeHistory(std::vector<Reply> replies, const Filters& filters);

// An incident that several saw is listed once, with the surest times, the worst severity and all
// that any of them saw it affect.
Result<ApiAnswer> MergeIncidents(std::vector<Reply> replies, const Filters& filters);

// The last step of each merge. The answer has `members`, the items that --state and --limit leave,
// and, for every other field, the value from the first daemon that sent one.
Result<ApiAnswer> Assemble(const std::vector<Field>& roots, Members members, std::string_view list,
                           const std::vector<Field>& items, const Filters& filters,
                           const HealthQuery& query);

}  // namespace vitals
