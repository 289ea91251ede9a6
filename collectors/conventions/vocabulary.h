#pragma once

#include <string_view>

#include "collectors/conventions/words.h"

// The words that operators use in a status.
namespace vitals::conventions {

struct Sense {
  enum class Use : uint8_t {
    kPlain,
    kAlone,     // means this only as the whole phrase: New, but not NewReplicaSet
    kNegation,  // Not
    kWait,      // what follows has not happened yet: WaitingForReady
    kPart,      // a part, whose absence means waiting and not failure: PodsUnavailable
    kOption,    // a feature that a healthy object may do without: Enabled
  };

  std::string_view word;
  Tone tone;
  Tone negated;
  Use use;
};

// Looks up a lower-case word, or two that are joined ("timedout"). Returns null for an unknown
// word.
const Sense* FindSense(std::string_view word);

}  // namespace vitals::conventions
