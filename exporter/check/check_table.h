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
// Replaces PrintObjects() and PrintSummary() on a terminal. It lists only the objects that need
// attention, and counts the others in a line for their operator.
void PrintProblems(const CheckView& view, std::ostream& out, bool colour);

// Returns one printable line that says what --wait is still waiting for.
std::string WaitingFor(const CheckView& view);

}  // namespace vitals
