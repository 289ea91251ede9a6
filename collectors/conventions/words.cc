#include "collectors/conventions/words.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "collectors/conventions/vocabulary.h"

namespace vitals::conventions {
namespace {

using Use = Sense::Use;

constexpr size_t kLongestPhrase = 256;

const Sense* Find(std::string_view first, std::string_view second = {}) {
  std::array<char, 24> lower{};
  if (first.size() + second.size() > lower.size()) return nullptr;
  size_t size = 0;
  for (const std::string_view part : {first, second}) {
    for (const char c : part) lower.at(size++) = absl::ascii_tolower(static_cast<unsigned char>(c));
  }
  return FindSense({lower.data(), size});
}

// For a word with a negating prefix, such as "Unavailable" or "notready", returns the sense of the
// rest.
const Sense* FindNegated(std::string_view word) {
  for (const std::string_view prefix : {"un", "not", "non"}) {
    if (!SameIgnoringCase(word.substr(0, prefix.size()), prefix)) continue;
    if (const Sense* sense = Find(word.substr(prefix.size()))) return sense;
  }
  return nullptr;
}

class Reader {
 public:
  void Add(const Sense* sense, bool negated_by_prefix) {
    ++words_;
    reading_.head = Tone::kNone;
    if (sense == nullptr) return;
    if (sense->use == Use::kNegation) {
      negation_ = sense->word;
      negation_at_ = words_;
    }
    waits_ |= sense->use == Use::kWait;
    has_part_ |= sense->use == Use::kPart;
    if (sense->tone == Tone::kNone && sense->negated == Tone::kNone) return;

    // A negation reaches a failure word only if it is close: NoSyncErrors is good, but
    // CannotConnectError is not.
    const size_t reach = negation_ == "no" || negation_ == "without" ? 2 : 1;
    if (sense->tone == Tone::kFailure && words_ - negation_at_ > reach) negation_ = {};
    const bool negated = negated_by_prefix || !negation_.empty();
    negation_ = {};
    reading_.head = negated ? sense->negated : sense->tone;
    reading_.optional |= sense->use == Use::kOption;
    last_ = sense->word;
    if (reading_.head > reading_.tone) Decide(reading_.head, sense->word, negated);
  }

  void EndClause() {
    // A negation before an unknown word, as in NoQuorum, means that something is lacking.
    if (!negation_.empty() && reading_.tone < Tone::kLacking) Decide(Tone::kLacking, negation_);
    negation_ = {};
  }

  Reading Finish() {
    const bool bare_negation = !negation_.empty();
    EndClause();
    // A good last word outranks a busy one, as in ProvisioningSucceeded.
    if (reading_.tone == Tone::kBusy && !waits_ && !reading_.negated && IsGood(reading_.head)) {
      Decide(reading_.head, last_);
    }
    // When something else is lacking, as in DatabaseNotReady or NoPodsFound, the object is waiting
    // for it.
    const bool lacks = reading_.tone == Tone::kLacking || reading_.tone == Tone::kMissing;
    const bool unready = words_ > 2 && (reading_.word == "ready" || reading_.word == "running");
    const bool of_part = has_part_ && (!bare_negation || words_ <= 3);
    if (lacks && (of_part || unready)) reading_.tone = Tone::kBusy;
    return reading_;
  }

 private:
  void Decide(Tone tone, std::string_view word, bool negated = false) {
    reading_.tone = tone;
    reading_.word = word;
    reading_.negated = negated;
  }

  Reading reading_;
  std::string_view negation_;  // a negation that has not been applied to a word yet
  std::string_view last_;
  size_t words_ = 0;
  size_t negation_at_ = 0;
  bool waits_ = false;
  bool has_part_ = false;
};

}  // namespace

Reading Read(std::string_view phrase) {
  std::string_view rest = phrase.substr(0, kLongestPhrase);
  Reader reader;
  std::string_view word = TakeWord(rest);
  for (bool first = true; !word.empty(); first = false) {
    std::string_view next = TakeWord(rest);
    const Sense* sense = next.empty() ? nullptr : Find(word, next);
    if (sense != nullptr) {
      next = TakeWord(rest);
    } else {
      sense = Find(word);
    }
    const bool by_prefix = sense == nullptr;
    if (by_prefix) sense = FindNegated(word);
    if (sense != nullptr && sense->use == Use::kAlone && !(first && next.empty())) sense = nullptr;
    reader.Add(sense, by_prefix);
    const std::string_view between(word.end(), next.empty() ? word.end() : next.begin());
    if (between.find_first_of(",:;.(") != std::string_view::npos) reader.EndClause();
    word = next;
  }
  return reader.Finish();
}

std::string_view TakeWord(std::string_view& text) {
  text.remove_prefix(std::ranges::find_if(text, absl::ascii_isalpha) - text.begin());
  size_t end = std::min<size_t>(1, text.size());
  for (; end < text.size() && absl::ascii_isalpha(text[end]); ++end) {
    // A capital starts a word, but within an acronym only the last does: TLSReady.
    const bool before_lower = end + 1 < text.size() && absl::ascii_islower(text[end + 1]);
    if (absl::ascii_isupper(text[end]) && (absl::ascii_islower(text[end - 1]) || before_lower))
      break;
  }
  const std::string_view word = text.substr(0, end);
  text.remove_prefix(end);
  return word;
}

std::string_view FirstWord(std::string_view text) { return TakeWord(text); }

std::string_view LastWord(std::string_view text) {
  std::string_view last;
  for (std::string_view word; !(word = TakeWord(text)).empty();) last = word;
  return last;
}

bool IsOneOf(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const size_t size = std::min(list.find(' '), list.size());
    if (size == word.size() && SameIgnoringCase(word, list.substr(0, size))) return true;
    list.remove_prefix(std::min(size + 1, list.size()));
  }
  return false;
}

}  // namespace vitals::conventions
