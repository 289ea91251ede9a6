#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/limits.h"
#include "base/result.h"
#include "base/text.h"
#include "base/time.h"

namespace vitals {

class Document;

// A safe view of one JSON value, valid until its Document parses again. No call fails: a missing
// or null field is empty, and one of the wrong type is empty too and is noted as unreadable.
// All text is valid UTF-8.
class Field {
 public:
  enum class Type { kMissing, kBool, kNumber, kText, kList, kMap };

  class Cursor;

  Field() = default;

  Type type() const { return type_; }
  explicit operator bool() const { return type_ != Type::kMissing; }

  Field operator[](std::string_view key) const;
  // Like operator[], but tells a null member (an empty Field) from an absent one (nothing).
  std::optional<Field> Find(std::string_view key) const;
  std::vector<Field> Items() const;
  std::vector<std::pair<std::string_view, Field>> Members() const;
  // The number of items or members, or 0 for any other type.
  size_t Size() const;
  // Like Size(), but counts hidden members too. Use it to price a search, and never show it.
  size_t StoredSize() const;
  // A number that orders the values of a document as they appear in its text.
  size_t position() const { return element_[1]; }

  std::optional<std::string_view> AsText() const;
  std::string_view TextOr(std::string_view otherwise = "") const;
  std::optional<double> AsNumber() const;
  std::optional<bool> AsBool() const;
  std::optional<WallTime> AsTime() const;
  std::optional<Duration> AsDuration() const;
  // These give the exact value of a whole number that fits the type. Anything else is empty, but is
  // not noted as unreadable.
  std::optional<int64_t> AsExactInteger() const;
  std::optional<uint64_t> AsExactUnsigned() const;

  // Parses text with the caller's parser, which returns an optional. Text that it rejects is noted
  // as unreadable.
  template <typename Parser>
  auto As(Parser parse) const -> decltype(parse(std::string_view())) {
    const auto text = Verbatim().AsText();
    if (!text) return std::nullopt;
    auto value = parse(*text);
    if (!value) NoteUnreadable();
    return value;
  }

  void NoteUnreadable() const;
  // The same value, but wrong types in it are not noted as unreadable. Use it where the schema is
  // only a guess.
  Field Quiet() const;
  // The same value as if no map in it, at any depth, had these keys. `keys` must outlive the
  // result.
  Field Hiding(const Strings& keys) const;
  // The same value, in which each text or key reads as kFreeText unless it is a plain word
  // (plain_text.h), a time or one of `phrases`. `phrases` must outlive the result. As() still sees
  // all text.
  Field Plain(const Strings& phrases = kNoPhrases) const;
  // Undoes Plain().
  Field Verbatim() const;

 private:
  friend class Document;
  friend struct FieldAccess;

  static inline const Strings kNoPhrases;

  bool Expect(Type wanted) const;
  std::string_view Shown(std::string_view text) const;
  bool Hides(std::string_view key) const { return hidden_ != nullptr && Contains(*hidden_, key); }

  // Holds a simdjson::dom::element, whose header is too slow to include here.
  std::array<uintptr_t, 2> element_{};
  Document* notes_ = nullptr;
  const Strings* hidden_ = nullptr;
  const Strings* phrases_ = nullptr;  // null unless it is Plain()
  Type type_ = Type::kMissing;
};

// Visits the items of a list or the members of a map, and allocates nothing.
class Field::Cursor {
 public:
  explicit Cursor(const Field& container);

  // Advances to the next item, or at first to the first one. Returns false at the end.
  bool Next();
  std::string_view key() const { return key_; }
  const Field& value() const { return value_; }

 private:
  Field container_;
  std::array<uintptr_t, 2> next_{};
  std::array<uintptr_t, 2> end_{};
  std::string_view key_;
  Field value_;
};

// Parses one JSON text after another, reusing its memory. For one thread.
class Document {
 public:
  Document();
  ~Document();
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  // Bad UTF-8 becomes U+FFFD, and a number too large for a double becomes unreadable. The error
  // gives the cause and never quotes the text.
  Result<Field> Parse(std::string_view json, size_t max_bytes = limits::kObjectBytes);

  // Returns the paths below `root` that were noted as unreadable since the last call, each once, as
  // in "status.parts[].size".
  Strings TakeUnreadable(const Field& root);

 private:
  friend class Field;
  struct Parser;

  std::unique_ptr<Parser> parser_;
  std::vector<Field> unreadable_;
};

}  // namespace vitals
