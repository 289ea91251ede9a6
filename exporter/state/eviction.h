#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "exporter/judge/journal.h"

namespace vitals::state {

// The object that a row of the history belongs to, as hashes.
struct Owner {
  Owner(const KindId& of_kind, std::string_view in_ns, std::string_view name);

  uint64_t cluster;
  uint64_t kind;
  uint64_t ns;
  uint64_t object;
};

// Chooses `count` rows to drop, so that a noisy object loses its own history and not that of
// others. Objects that hold more than a hundredth of `capacity` lose first, and then the largest
// kind or namespace of the largest cluster. Returns the rows' indexes, in the order of choice.
std::vector<size_t> ChooseEvicted(std::span<const Owner> oldest_first, size_t count,
                                  size_t capacity);

}  // namespace vitals::state
