#pragma once

#include <string>

#include "exporter/store/snapshot.h"

namespace vitals {

// Tells on stderr what a command is waiting for. On a terminal it rewrites a single line.
class Progress {
 public:
  ~Progress();
  // For --wait. If stderr is no terminal, it prints a line each time `state` changes.
  void Show(Duration left, const std::string& state);
  // For a slow first list. It prints only on a terminal.
  void ShowReading(Duration spent, const Snapshot& snapshot);

 private:
  std::string shown_;
};

}  // namespace vitals
