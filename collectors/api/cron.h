#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>

#include "base/time.h"

namespace vitals {

// A schedule as Go's operators write it: five fields or "@daily" and its like, after an optional
// CRON_TZ=ZONE; or "@every 6h".
class Cron {
 public:
  // `with_seconds`: the second comes first, and the day of the week may be left out.
  static std::optional<Cron> Parse(std::string_view text, bool with_seconds);

  // When the run after one that ended at `last` should end; none if no time will ever match.
  //
  // That is as long after its start as the last was, up to a day. So it allows for the time that a
  // run takes, and for an operator whose clock is not set to UTC. It reads the zone's file, and
  // without one gives a time that is late enough for any zone.
  std::optional<WallTime> NextEnd(WallTime last) const;

 private:
  class Search;
  enum Unit { kSeconds, kMinutes, kHours, kDays, kMonths, kWeekdays, kUnits };

  std::array<std::bitset<60>, kUnits> matches_;
  bool either_day_ = false;  // both fields for the day are set, so one match will do
  std::optional<Duration> every_;
  std::string zone_;  // empty for UTC
};

}  // namespace vitals
