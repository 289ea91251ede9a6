#pragma once

#include <array>
#include <map>

#include "exporter/cli/remote.h"
#include "exporter/serve/health_query.h"

// What the merges of merge.h share.
namespace vitals {

using Members = std::map<std::string_view, std::string>;  // as JSON; empty to leave one out

// `changed` replaces members of a map, or adds them at its end.
std::string JsonOf(const Field& value, Members changed = {});

// Of an object or a source.
using ItemKey = std::array<std::string_view, 5>;
ItemKey KeyOfItem(const Field& item);
size_t RankOfItem(const Field& item);
Severity SeverityOf(const Field& item);

std::vector<Field> AnswersIn(const std::vector<Reply>& replies);

// The merged answer: `members`, the items that --state and --limit leave, and of every other field
// the first value that there is.
Result<ApiAnswer> Assemble(const std::vector<Field>& roots, Members members, std::string_view list,
                           const std::vector<Field>& items, const Filters& filters,
                           const HealthQuery& query);

}  // namespace vitals
