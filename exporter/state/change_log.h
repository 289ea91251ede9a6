#pragma once

#include "exporter/judge/journal.h"

namespace vitals::state {

// Logs each change into or out of degraded. Past a number of lines a minute it only counts them.
class ChangeLog {
 public:
  void Add(const Change& change, SteadyTime now);
  // Logs how many changes were left out, once their minute is over.
  void Tick(SteadyTime now);

 private:
  SteadyTime minute_end_;
  size_t in_this_minute_ = 0;
};

}  // namespace vitals::state
