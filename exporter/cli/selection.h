#pragma once

#include "exporter/cli/command_line.h"

namespace vitals {

inline constexpr std::string_view kTeamLabel = "team";

// Turns kubectl's ways of choosing objects into the API's filters: -A, --team, and the words after
// `check`.
Result<> TranslateSelection(CommandLine& line);

}  // namespace vitals
