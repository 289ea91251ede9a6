#pragma once

#include <cstdint>
#include <string_view>

#include "base/time.h"
#include "collectors/api/field.h"
#include "collectors/api/notes.h"

namespace vitals {

// Whether an object's status is from after its last edit. Only a gate asks, so only its records
// have one, among their notes.
struct StatusAge {
  // As wide as a time, since records are compared as bytes.
  enum class Order : uint64_t {
    kUnknown,
    kMissing,   // there is no status
    kEarlier,   // it was written before the edit
    kLater,     // it was written after the edit, which the operator may still not have seen
    kObserved,  // it is about the current generation
  };

  static StatusAge Of(const Field& object, WallTime horizon);
  void AddTo(Notes& notes) const;
  static StatusAge In(std::string_view packed_notes);

  Order order = Order::kUnknown;
  WallTime since;  // the edit, or the creation of what has had no status or edit; else the epoch
};

}  // namespace vitals
