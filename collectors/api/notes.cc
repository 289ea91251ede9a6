#include "collectors/api/notes.h"

#include <cstdint>
#include <cstring>

namespace vitals {
namespace {

// A note is its type and UID, then each of its four texts after its size.
using Size = uint16_t;

std::string_view TakeText(std::string_view& packed) {
  Size size = 0;
  std::memcpy(&size, packed.data(), sizeof size);
  const std::string_view text = packed.substr(sizeof size, size);
  packed.remove_prefix(sizeof size + size);
  return text;
}

}  // namespace

void Notes::Begin(std::string_view ns) {
  ns_ = ns;
  packed_.clear();
  overflowed_ = false;
}

void Notes::DependsOn(Reference cause) {
  if (cause.ns.empty()) cause.ns = ns_;
  Add({Note::Type::kDependsOn, cause});
}

void Notes::AnswersTo(std::string_view name, std::string_view ns) {
  Add({Note::Type::kAnswersTo, {.name = name, .ns = ns}});
}

void Notes::Add(const Note& note) {
  if (overflowed_ || note.other.name.empty() || HasNote(packed_, note)) return;
  const auto texts = {note.other.group, note.other.kind, note.other.name, note.other.ns};
  size_t bytes = packed_.size() + 1 + sizeof note.uid;
  for (const std::string_view text : texts) bytes += sizeof(Size) + text.size();
  overflowed_ = bytes > kMostBytes;
  if (overflowed_) return;

  packed_ += static_cast<char>(note.type);
  packed_.append(reinterpret_cast<const char*>(&note.uid), sizeof note.uid);
  for (const std::string_view text : texts) {
    const auto size = static_cast<Size>(text.size());
    packed_.append(reinterpret_cast<const char*>(&size), sizeof size).append(text);
  }
}

Note TakeNote(std::string_view& packed) {
  const auto type = static_cast<Note::Type>(packed.front());
  uint64_t uid = 0;
  std::memcpy(&uid, packed.data() + 1, sizeof uid);
  packed.remove_prefix(1 + sizeof uid);
  return {type, {TakeText(packed), TakeText(packed), TakeText(packed), TakeText(packed)}, uid};
}

bool HasNote(std::string_view packed, const Note& note) {
  while (!packed.empty()) {
    if (TakeNote(packed) == note) return true;
  }
  return false;
}

std::string_view NoteText(std::string_view packed, Note::Type type) {
  while (!packed.empty()) {
    if (const Note note = TakeNote(packed); note.type == type) return note.other.name;
  }
  return {};
}

}  // namespace vitals
