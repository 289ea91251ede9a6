#pragma once

#include <cstdint>
#include <string_view>

#include "base/time.h"
#include "collectors/api/field.h"
#include "collectors/api/notes.h"

namespace vitals {

// Whether an object's status was written after its last edit. Only a gate needs this, so it is
// added to an object's notes only for a gate.
struct StatusAge {
  // This is 64 bits wide to avoid padding, because records are compared as bytes.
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
  // The time of the edit, or the creation time if there is no status or no edit. Otherwise the
  // epoch.
  WallTime since;
};

}  // namespace vitals
