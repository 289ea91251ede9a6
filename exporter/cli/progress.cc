#include "exporter/cli/progress.h"

#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <utility>

namespace vitals {
namespace {

constexpr const char* kEraseLine = "\r\x1b[K";

// Turns line wrapping off while the line is written, and then moves the cursor back to its start,
// so that the next log line overwrites it.
std::string InPlace(const std::string& line) {
  return Cat(kEraseLine, "\x1b[?7l", line, "\x1b[?7h\r");
}

}  // namespace

Progress::~Progress() {
  if (isatty(STDERR_FILENO) != 0) std::cerr << kEraseLine;
}

void Progress::Show(Duration left, const std::string& state) {
  const bool terminal = isatty(STDERR_FILENO) != 0;
  if (!terminal && std::exchange(shown_, state) == state) return;
  const std::string line =
      Cat("waiting (", FormatDuration(std::chrono::ceil<std::chrono::seconds>(left)),
          " left): ", state);
  std::cerr << (terminal ? InPlace(line) : line + "\n");
}

void Progress::ShowReading(Duration spent, const Snapshot& snapshot) {
  const auto left = std::ranges::count(snapshot.sources, Freshness::kSyncing, &SourceStatus::state);
  const std::string line =
      Cat("reading (", FormatDuration(std::chrono::floor<std::chrono::seconds>(spent)),
          "): ", Count(left, "kind"), " to go");
  if (isatty(STDERR_FILENO) != 0 && std::exchange(shown_, line) != line) std::cerr << InPlace(line);
}

}  // namespace vitals
