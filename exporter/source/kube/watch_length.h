#pragma once

#include <algorithm>

#include "config/config.h"

namespace vitals::kube {

// Decides how long a watch may last while pings prove its connection. The clean end of a short
// watch is the better proof, since it also covers what lies behind a proxy. So watches grow longer
// only as far as their number requires.
class WatchLength {
 public:
  // Up to this many lists, watches last `timing.watch`, which makes about one renewal a second.
  static constexpr double kListsWithShortWatches = 30;

  explicit WatchLength(double short_lists = kListsWithShortWatches) : short_lists_(short_lists) {}

  Duration Longest(const Timing& timing, size_t lists, SteadyTime now) const {
    constexpr double kMostTimes = 30;
    const double times = static_cast<double>(lists) / short_lists_;
    const Duration wanted = timing.watch * std::min(times, kMostTimes);
    return now < limited_until_ ? std::min(wanted, limit_) : wanted;
  }

  // Some proxies cut off a request that has been silent for a minute or so.
  void OnCutOff(const Timing& timing, Duration after, SteadyTime now) {
    limit_ = std::min(0.8 * after, now < limited_until_ ? limit_ : Duration::max());
    limited_until_ = now + timing.relist;
  }

 private:
  double short_lists_;
  Duration limit_ = 0s;
  SteadyTime limited_until_;
};

}  // namespace vitals::kube
