#pragma once

#include <algorithm>

#include "base/time.h"

namespace vitals::state {

// The clock by which stored data ages. It accepts a large jump of the wall clock only after that
// has run on from there for a while, so a clock that jumps ahead and back erases nothing.
struct RetentionClock {
  static constexpr Duration kLongestStep = kHour;

  void Observe(WallTime now, Duration max_age) {
    constexpr int kWaitsInAnAge = 7;
    if (believed == WallTime() || now <= believed + kLongestStep) {
      believed = candidate = std::max(believed, now);
    } else if (now < candidate || now - candidate >= max_age / kWaitsInAnAge) {
      if (now >= candidate) believed = candidate;
      candidate = now;
    }
  }

  WallTime believed;
  WallTime candidate;  // a later reading, which waits to be confirmed
};

}  // namespace vitals::state
