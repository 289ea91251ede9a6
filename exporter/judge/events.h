#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <vector>

#include "exporter/judge/index.h"

namespace vitals {

// The last few reasons that Events have given for each object. They tell why, and decide nothing.
// An Event often comes before the failure, so those of sound objects are kept too, up to a limit.
class RecentEvents {
 public:
  explicit RecentEvents(Index& index) : index_(index) {}

  void Add(const Record& event);

  // Appends those about an object, the newest first.
  void Tell(Object about, int depth, std::vector<Evidence>& evidence) const;

 private:
  struct Event {
    std::string reason;
    std::string detail;
    std::string message;
    WallTime last;
  };
  struct Subject {
    uint64_t uid = 0;
    uint64_t turn = 0;  // of its last Event
    std::vector<Event> events;
  };

  void DropOldest();

  Index& index_;
  absl::flat_hash_map<Id, Subject> subjects_;
  uint64_t turns_ = 0;
};

}  // namespace vitals
