#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <vector>

#include "exporter/judge/index.h"

namespace vitals {

// The last few reasons that Events gave for each object. They help to explain a verdict, and never
// change it. An Event often comes before the failure, so those of healthy objects are kept too.
class RecentEvents {
 public:
  explicit RecentEvents(Index& index) : index_(index) {}

  void Add(const Record& event);

  // Appends the Events about an object, newest first.
  void AppendTo(Object about, int depth, std::vector<Evidence>& evidence) const;

 private:
  struct Event {
    std::string reason;
    std::string detail;
    std::string message;
    WallTime last;
  };
  struct Subject {
    uint64_t uid = 0;
    uint64_t turn = 0;  // the value of `turns_` at its last Event
    std::vector<Event> events;
  };

  void DropOldest();

  Index& index_;
  absl::flat_hash_map<Id, Subject> subjects_;
  uint64_t turns_ = 0;
};

}  // namespace vitals
