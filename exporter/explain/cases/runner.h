#pragma once

#include <functional>
#include <ostream>

#include "exporter/explain/cases/bench.h"

namespace vitals::cases {

// Runs cases through the plan and the store, as the daemon would, and prints those that fail.
class Runner {
 public:
  using Observer = std::function<void(const Step&, const Outcome&)>;

  Runner(const CommandLine& line, std::ostream& out, Observer observer = {})
      : line_(line), out_(out), observer_(std::move(observer)) {}

  // `path` is a file of cases, or a folder that holds such files.
  void Run(const std::string& path);
  // Prints the totals. False if anything failed, or nothing was run.
  bool Finish();

 private:
  void RunSuite(const Suite& suite);
  void RunCase(const Case& one, const Suite& suite, Setup setup, Mistakes mistakes);
  void Problem(const std::string& message);

  const CommandLine& line_;
  std::ostream& out_;
  const Observer observer_;
  Coverage coverage_;
  size_t passed_ = 0;
  size_t failed_ = 0;
  size_t problems_ = 0;  // other than failed cases
};

}  // namespace vitals::cases
