#pragma once

#include "exporter/cli/command_line.h"

namespace vitals {

inline constexpr std::string_view kTeamLabel = "team";

// Turns kubectl's ways of choosing objects into the API's filters: -A, --team, and the words after
// `check`.
Result<> TranslateSelection(CommandLine& line);

// Returns the filters of `why` or `explain`, with their KIND/NAME as `kind` and `name`. `why` also
// takes KIND and NAME as two words, as kubectl does.
Result<Filters> FiltersOfOneObject(const CommandLine& line);

}  // namespace vitals
