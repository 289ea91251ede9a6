#pragma once

#include <cstdint>
#include <string_view>

// What a condition's type, a reason or a phase says, read as English.
namespace vitals::conventions {

// A phrase of several words takes the greatest of their tones.
enum class Tone : uint8_t {
  kNone,
  kGood,     // Ready, NoErrors
  kRunning,  // good as a state, but as the reason for not being ready it means "not yet"
  kDone,     // Completed
  kUnsure,   // Unknown
  kLacking,  // NotReady, Unavailable: not good, with no word on why
  kMissing,  // SecretNotFound
  kBusy,     // Creating, DependencyNotReady
  kPaused,   // Stopped
  kFailure,  // FailedValidation
};

constexpr bool IsGood(Tone tone) { return tone >= Tone::kGood && tone <= Tone::kDone; }

struct Reading {
  Tone tone = Tone::kNone;
  // The tone of the last word, which is the one that a type asserts: FailureDomainsReady.
  Tone head = Tone::kNone;
  // The word that gave the tone. It is of the vocabulary, so it is safe to show.
  std::string_view word;
  bool negated = false;   // that word was negated
  bool optional = false;  // the phrase is about an optional feature: Enabled, NotConfigured
};

// Finds the tone of a phrase. It allocates nothing, and reads only the start of a long text.
Reading Read(std::string_view phrase);

// Takes the next word off `text`, which may be in camel case, snake case or prose. Empty at the
// end.
std::string_view TakeWord(std::string_view& text);
std::string_view FirstWord(std::string_view text);
std::string_view LastWord(std::string_view text);
// Whether `word` is, in any letter case, in a list that is separated by spaces.
bool IsOneOf(std::string_view word, std::string_view list);

}  // namespace vitals::conventions
