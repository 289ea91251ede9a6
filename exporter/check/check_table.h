#pragma once

#include <ostream>
#include <string>

#include "exporter/check/check_view.h"
#include "exporter/cli/text_table.h"

namespace vitals {

// Sources that cannot be read, then the objects, worst first, then a line that sums up.
void PrintCheckTable(const CheckView& view, std::ostream& out, bool colour);

// One printable line on what stands in the way of good health.
std::string WaitingFor(const CheckView& view);

// For --wait: one line that is rewritten on a terminal; elsewhere a line for each change.
class Progress {
 public:
  ~Progress();
  void Show(Duration left, const std::string& state);

 private:
  std::string shown_;
};

int ExitCode(Health state);
const char* ColourOf(Health state);
std::string OrDash(std::string_view text);

}  // namespace vitals
