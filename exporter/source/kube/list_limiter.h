#pragma once

#include <list>
#include <unordered_map>

#include "exporter/source/kube/timer.h"

namespace vitals::kube {

// Lets a few lists run at once, in the order in which they asked. Those that hung last time come
// after the others, and never take every turn. A list is known by its timer.
class ListLimiter {
 public:
  // `lists` is how many there are in the cluster, which decides how many may run.
  explicit ListLimiter(const size_t& lists) : lists_(lists) {}

  // Returns whether the list may run now. If not, it is queued, and its timer fires when its turn
  // comes. A turn lasts until Release().
  bool Acquire(Timer& list, bool hung);
  void Release(Timer& list);

  bool has_room() const { return Running() < Turns(); }
  bool idle() const { return places_.empty(); }
  bool has_queue() const { return places_.size() > Running(); }

 private:
  struct Lane {
    std::list<Timer*> waiting;
    size_t running = 0;
  };
  struct Place {
    Lane* lane = nullptr;
    std::list<Timer*>::iterator in_queue;
    bool running = false;
  };

  size_t Turns() const;
  size_t Running() const { return sound_.running + hung_.running; }
  void Admit();

  const size_t& lists_;
  Lane sound_;
  Lane hung_;
  std::unordered_map<Timer*, Place> places_;
};

}  // namespace vitals::kube
