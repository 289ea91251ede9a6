#pragma once

#include <map>
#include <string>

#include "exporter/judge/journal.h"

namespace vitals::state {

// Records which objects have lost rows of the history, and up to which time. To stay small it loses
// detail: past a number of entries it records only namespaces, and then only kinds.
class Cuts {
 public:
  static constexpr const char* kAny = "*";

  struct Of {
    KindId kind;
    std::string ns = kAny;
    std::string name = kAny;
    std::string labels = kAny;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const Of&) const = default;
  };

  // Returns the entry that covers `of`, which may be a broader one.
  const std::pair<const Of, WallTime>& Add(Of of, WallTime until) {
    constexpr size_t kMostOfASort = 1000;
    if (all.size() >= kMostOfASort && !all.contains(of)) of.name = kAny;
    if (all.size() >= 2 * kMostOfASort && !all.contains(of)) of = {of.kind};
    auto& entry = *all.try_emplace(std::move(of), until).first;
    entry.second = std::max(entry.second, until);
    return entry;
  }

  std::map<Of, WallTime> all;
};

}  // namespace vitals::state
