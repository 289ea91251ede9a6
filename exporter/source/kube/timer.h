#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "base/time.h"

namespace vitals::kube {

inline constexpr SteadyTime kNever = SteadyTime::max();

class Timer;

// The timers of one thread, in order, so that a wakeup costs nothing for those that are not due.
class TimerQueue {
 public:
  // Fires each timer that is due, including any that becomes due through the firing of another.
  void Fire(SteadyTime now);
  SteadyTime next() const { return timers_.empty() ? kNever : timers_.begin()->first; }

 private:
  friend class Timer;
  using Timers = std::multimap<SteadyTime, Timer*>;
  Timers timers_;
};

// Fires once for each time that it is set, and only ever from TimerQueue::Fire().
class Timer {
 public:
  Timer(TimerQueue& queue, std::function<void()> fire) : queue_(queue), fire_(std::move(fire)) {}
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  ~Timer() { Set(kNever); }

  void Set(SteadyTime due) {
    if (place_ && (*place_)->first == due) return;
    if (const auto place = std::exchange(place_, std::nullopt)) queue_.timers_.erase(*place);
    if (due != kNever) place_ = queue_.timers_.emplace(due, this);
  }
  void SetDue() { Set({}); }

 private:
  friend class TimerQueue;
  TimerQueue& queue_;
  const std::function<void()> fire_;
  std::optional<TimerQueue::Timers::iterator> place_;
};

inline void TimerQueue::Fire(SteadyTime now) {
  while (next() <= now) {
    Timer& timer = *timers_.begin()->second;
    timer.Set(kNever);
    timer.fire_();
  }
}

}  // namespace vitals::kube
