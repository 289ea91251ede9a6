#pragma once

#include "exporter/check/check_view.h"
#include "exporter/cli/command_line.h"

namespace vitals {

// Prints what `check` has found, in the form that its flags ask for. `print_json` writes the API's
// answer.
void PrintCheck(const CommandLine& line, const CheckView& view,
                const std::function<void(std::ostream&)>& print_json);

}  // namespace vitals
