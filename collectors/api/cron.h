#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>

#include "base/time.h"

namespace vitals {

// A cron schedule as Go operators write it: five fields or a name such as "@daily", after an
// optional CRON_TZ=ZONE; or "@every 6h".
class Cron {
 public:
  // With `with_seconds`, the first field is the second, and the day of the week may be left out.
  static std::optional<Cron> Parse(std::string_view text, bool with_seconds);

  // Returns when the next run should end, given that the last one ended at `last`, or nothing if
  // the schedule never matches.
  //
  // The next run gets as long after its scheduled start as the last one took, up to a day. That
  // allows for a run's duration, and for an operator whose clock is not set to UTC. If the time
  // zone's file cannot be loaded, the result is late enough for any zone.
  std::optional<WallTime> NextEnd(WallTime last) const;

 private:
  class Search;
  enum Unit { kSeconds, kMinutes, kHours, kDays, kMonths, kWeekdays, kUnits };

  std::array<std::bitset<60>, kUnits> matches_;
  bool either_day_ = false;  // day of month and day of week are both set: either may match
  std::optional<Duration> every_;
  std::string zone_;  // empty for UTC
};

}  // namespace vitals
