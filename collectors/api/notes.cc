#include "collectors/api/notes.h"

#include <cstdint>
#include <cstring>

namespace vitals {
namespace {

// A note is its type and UID, then each of its four texts after its size. If its type has
// the bit kHasRest, the rest of its members follow.
using Size = uint16_t;
constexpr char kHasRest = 0x40;

template <typename Number>
Number TakeNumber(std::string_view& packed) {
  Number number{};
  std::memcpy(&number, packed.data(), sizeof number);
  packed.remove_prefix(sizeof number);
  return number;
}

void AppendNumber(auto number, std::string& packed) {
  packed.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void AppendText(std::string_view text, std::string& packed) {
  AppendNumber(static_cast<Size>(text.size()), packed);
  packed.append(text);
}

std::string_view TakeText(std::string_view& packed) {
  const auto size = TakeNumber<Size>(packed);
  const std::string_view text = packed.substr(0, size);
  packed.remove_prefix(size);
  return text;
}

}  // namespace

void Notes::Begin(std::string_view ns) {
  ns_ = ns;
  packed_.clear();
  overflowed_ = false;
}

void Notes::DependsOn(Reference cause, std::string_view reasons, bool must_exist) {
  if (cause.ns.empty()) cause.ns = ns_;
  Add({Note::Type::kDependsOn, cause, 0, reasons, must_exist});
}

void Notes::AnswersTo(std::string_view name, std::string_view ns) {
  Add({Note::Type::kAnswersTo, {.name = name, .ns = ns}});
}

void Notes::Add(const Note& note) {
  if (overflowed_ || note.other.name.empty() || HasNote(packed_, note)) return;
  const auto texts = {note.other.group, note.other.kind, note.other.name, note.other.ns};
  size_t bytes = packed_.size() + 1 + sizeof note.uid;
  for (const std::string_view text : texts) bytes += sizeof(Size) + text.size();
  const bool has_rest = !note.reasons.empty() || note.must_exist || note.seconds != 0;
  if (has_rest) bytes += sizeof(Size) + note.reasons.size() + 1 + sizeof note.seconds;
  overflowed_ = bytes > kMostBytes;
  if (overflowed_) return;

  packed_ += static_cast<char>(static_cast<char>(note.type) | (has_rest ? kHasRest : 0));
  AppendNumber(note.uid, packed_);
  for (const std::string_view text : texts) AppendText(text, packed_);
  if (!has_rest) return;
  AppendText(note.reasons, packed_);
  AppendNumber(note.must_exist, packed_);
  AppendNumber(note.seconds, packed_);
}

Note TakeNote(std::string_view& packed) {
  const auto type = TakeNumber<char>(packed);
  Note note{.type = static_cast<Note::Type>(type & ~kHasRest), .uid = TakeNumber<uint64_t>(packed)};
  note.other = {TakeText(packed), TakeText(packed), TakeText(packed), TakeText(packed)};
  if ((type & kHasRest) == 0) return note;
  note.reasons = TakeText(packed);
  note.must_exist = TakeNumber<bool>(packed);
  note.seconds = TakeNumber<double>(packed);
  return note;
}

bool HasNote(std::string_view packed, const Note& note) {
  while (!packed.empty()) {
    if (TakeNote(packed) == note) return true;
  }
  return false;
}

std::optional<Note> FirstNote(std::string_view packed, Note::Type type) {
  while (!packed.empty()) {
    if (const Note note = TakeNote(packed); note.type == type) return note;
  }
  return std::nullopt;
}

std::string_view NoteText(std::string_view packed, Note::Type type) {
  const auto note = FirstNote(packed, type);
  return note ? note->other.name : "";
}

}  // namespace vitals
