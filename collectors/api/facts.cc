#include "collectors/api/facts.h"

#include <re2/re2.h>

#include <algorithm>
#include <cstring>

#include "base/hash.h"
#include "collectors/api/plain_text.h"

namespace vitals {

static_assert(sizeof(Facts) == 40);

uint64_t TraitOf(Trait trait, std::string_view text) {
  const char sort = static_cast<char>(trait);
  return StableHash(text, StableHash({&sort, 1}));
}

void FactSheet::AddFault(std::string_view word, std::string_view detail, std::string_view message) {
  constexpr size_t kLongestMessage = 400;
  if (!IsPlainWord(word)) return;
  notes.Add({Note::Type::kFault,
             {.kind = detail,
              .name = word,
              .ns = with_messages ? Shorten(message, kLongestMessage) : std::string()}});
}

void FactSheet::Finish() {
  constexpr size_t kMostTraits = 1000;
  notes.Add({Note::Type::kFacts, {.name = {reinterpret_cast<const char*>(&facts), sizeof facts}}});
  std::ranges::sort(traits);
  traits.erase(std::unique(traits.begin(), traits.end()), traits.end());
  const size_t bytes = std::min(traits.size(), kMostTraits) * sizeof(uint64_t);
  notes.Add({Note::Type::kTraits, {.name = {reinterpret_cast<const char*>(traits.data()), bytes}}});
}

Facts FactsIn(std::string_view notes) {
  Facts facts;
  const std::string_view bytes = NoteText(notes, Note::Type::kFacts);
  if (!bytes.empty()) std::memcpy(&facts, bytes.data(), sizeof facts);
  return facts;
}

std::vector<uint64_t> TraitsIn(std::string_view notes) {
  const std::string_view bytes = NoteText(notes, Note::Type::kTraits);
  std::vector<uint64_t> traits(bytes.size() / sizeof(uint64_t));
  if (!bytes.empty()) std::memcpy(traits.data(), bytes.data(), bytes.size());
  return traits;
}

void NoteFailedWebhooks(std::string_view text, Notes& notes) {
  // Quotes may have been escaped, where an operator wraps the error in its own.
  static const RE2 kNamed(R"(failed calling (?:admission )?webhook \\*"([\w.-]+))");
  static const RE2 kCalled(
      R"((?:failed calling|conversion webhook for) .*?Post \\*"?https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc\b)");
  if (text.find("webhook ") == std::string_view::npos) return;
  std::string name;
  std::string ns;
  for (re2::StringPiece rest(text.data(), text.size());
       RE2::FindAndConsume(&rest, kNamed, &name);) {
    notes.Add({Note::Type::kCallsWebhook, {.name = name}});
  }
  for (re2::StringPiece rest(text.data(), text.size());
       RE2::FindAndConsume(&rest, kCalled, &name, &ns);) {
    notes.Add({Note::Type::kCallsWebhook, {"", "Service", name, ns}});
  }
}

}  // namespace vitals
