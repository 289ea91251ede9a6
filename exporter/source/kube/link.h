#pragma once

#include <algorithm>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "config/config.h"
#include "exporter/source/kube/transport.h"
#include "exporter/store/feed.h"

namespace vitals::kube {

inline constexpr Time kNever = std::numeric_limits<Time>::max();

// Lets a few lists run at once, in the order in which they asked.
class Turns {
 public:
  // Joins the queue if need be. The turn lasts until Leave().
  bool Take(const void* who) {
    const auto place = std::find(queue_.begin(), queue_.end(), who) - queue_.begin();
    if (place == std::ssize(queue_)) queue_.push_back(who);
    return place < kAtOnce;
  }
  void Leave(const void* who) { std::erase(queue_, who); }
  bool free() const { return std::ssize(queue_) < kAtOnce; }
  bool idle() const { return queue_.empty(); }

 private:
  static constexpr int kAtOnce = 3;
  std::vector<const void*> queue_;
};

// What the parts that read one cluster share. They all run on one thread, and change state only in
// their Tick(), which returns the (steady) time by which it must be called again.
struct Link {
  Transport* transport = nullptr;
  Clocks clocks;
  Timing timing;
  std::string cluster;
  std::minstd_rand random;
  Turns list_turns;
  size_t events = 0;

  Time Now() const { return clocks.steady(); }
  // Keeps replicas, and the kinds of one cluster, from asking in step.
  Seconds Jitter(Seconds span, double least, double most) {
    return span * std::uniform_real_distribution(least, most)(random);
  }
  // How long objects count as current when nothing confirms them.
  Seconds Lease() const {
    return std::max(1.5 * timing.watch, 2 * (timing.probe + timing.request));
  }
  std::string Prefix() const { return cluster.empty() ? "" : cluster + ": "; }
};

class Backoff {
 public:
  // The server's Retry-After is a floor.
  Seconds Next(Link& link, std::optional<Seconds> retry_after = {}) {
    constexpr Seconds kLongest = 10;  // so that a server's return is followed within 30 s
    constexpr Seconds kLongestObeyed = 5 * kMinute;
    const Seconds wait = link.Jitter(step_, 0.5, 1);
    step_ = std::min(2 * step_, kLongest);
    return wait + std::clamp(retry_after.value_or(0), 0.0, kLongestObeyed);
  }
  void Reset() { *this = {}; }

 private:
  Seconds step_ = 0.5;
};

}  // namespace vitals::kube
