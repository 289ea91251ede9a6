#pragma once

#include <algorithm>
#include <utility>

#include "base/time.h"

namespace vitals::kube {

// Records the two proofs that a list's objects are current: that etcd answers, and that the watch
// has caught up. Both are needed, since a watch goes on as usual while etcd is frozen, and etcd
// answers while a watch's connection is dead.
class Proofs {
 public:
  void OnListed(SteadyTime now) { probed_ = caught_up_ = now; }
  // The server's etcd answered.
  void OnProbed(SteadyTime now) { probed_ = now; }
  // All that the watch was sent until then has arrived: it ended cleanly, or a ping came back.
  void OnCaughtUp(SteadyTime then) { caught_up_ = std::max(caught_up_, then); }

  SteadyTime caught_up() const { return caught_up_; }
  SteadyTime start() const { return std::min(probed_, caught_up_); }

  // Whether the log last said that the proofs are too old.
  bool lapsed() const { return lapsed_; }
  void Lapse() { lapsed_ = true; }
  // Clears lapsed(), and returns what it was.
  bool Recover() { return std::exchange(lapsed_, false); }

 private:
  SteadyTime probed_;
  SteadyTime caught_up_;
  bool lapsed_ = false;
};

}  // namespace vitals::kube
