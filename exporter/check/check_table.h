#pragma once

#include <ostream>
#include <string>

#include "exporter/check/check_view.h"
#include "exporter/cli/text_table.h"

namespace vitals {

// The parts of the table: sources that cannot be read, the objects, and a line that sums up.
void PrintUnread(const CheckView& view, std::ostream& out, bool colour);
void PrintObjects(const CheckView& view, std::ostream& out, bool colour);
void PrintSummary(const CheckView& view, std::ostream& out, bool colour);
// In place of the last two, for a terminal: sound objects only count towards their operator's line.
void PrintProblems(const CheckView& view, std::ostream& out, bool colour);

// One printable line on what stands in the way of good health.
std::string WaitingFor(const CheckView& view);

}  // namespace vitals
