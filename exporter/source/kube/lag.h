#pragma once

#include <algorithm>

#include "base/time.h"

namespace vitals::kube {

// How far a reader is behind: the time for which data has kept waiting for it. A moment with
// nothing waiting reduces the lag, but does not reset it, since flow control may be holding more
// data back at the server.
class Lag {
 public:
  // Each second with nothing waiting takes off `recovery` seconds.
  void SetPace(SteadyTime now, double recovery, Duration most) {
    SetWaiting(now, waiting_);
    recovery_ = recovery;
    most_ = most;
  }
  void SetWaiting(SteadyTime now, bool waiting) {
    lag_ = At(now);
    since_ = now;
    waiting_ = waiting;
  }
  Duration At(SteadyTime now) const {
    return std::clamp(lag_ + (now - since_) * (waiting_ ? 1 : -recovery_), Duration(), most_);
  }

 private:
  double recovery_ = 1;
  Duration most_ = 0s;
  Duration lag_ = 0s;  // as of `since_`
  SteadyTime since_;
  bool waiting_ = false;
};

}  // namespace vitals::kube
