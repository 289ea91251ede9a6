#include "exporter/source/kube/list_limiter.h"

#include <algorithm>

namespace vitals::kube {

// A few kinds may each be large. Many kinds are mostly small, so their lists mostly wait for the
// server, and more of them can run at once.
size_t ListLimiter::Turns() const { return std::clamp<size_t>(lists_ / 10, 3, 16); }

bool ListLimiter::Acquire(Timer& list, bool hung) {
  const auto [entry, added] = places_.try_emplace(&list);
  Place& place = entry->second;
  if (added) {
    place.lane = hung ? &hung_ : &sound_;
    place.in_queue = place.lane->waiting.insert(place.lane->waiting.end(), &list);
    Admit();
  }
  return place.running;
}

void ListLimiter::Release(Timer& list) {
  const auto entry = places_.extract(&list);
  if (!entry) return;
  const Place& place = entry.mapped();
  if (place.running) {
    --place.lane->running;
  } else {
    place.lane->waiting.erase(place.in_queue);
  }
  Admit();
}

void ListLimiter::Admit() {
  while (has_room()) {
    Lane& lane = sound_.waiting.empty() ? hung_ : sound_;
    if (lane.waiting.empty() || (&lane == &hung_ && 2 * hung_.running >= Turns())) return;
    Timer* next = lane.waiting.front();
    lane.waiting.pop_front();
    ++lane.running;
    places_.at(next).running = true;
    next->SetDue();
  }
}

}  // namespace vitals::kube
