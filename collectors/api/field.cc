#include "collectors/api/field.h"

#include <simdjson.h>

#include <algorithm>
#include <bit>

#include "base/limits.h"
#include "collectors/api/json_repair.h"
#include "collectors/api/plain_text.h"
#include "collectors/api/trace.h"

namespace vitals {

namespace dom = simdjson::dom;
using Position = std::array<uintptr_t, 2>;

struct FieldAccess {
  static dom::element Element(const Field& field) {
    return std::bit_cast<dom::element>(field.element_);
  }

  // The result inherits whether `parent` is quiet or plain, and its hidden keys.
  static Field Wrap(dom::element element, const Field& parent) {
    Field field = parent;
    field.element_ = std::bit_cast<Position>(element);
    field.type_ = TypeOf(element);
    return field;
  }

  static Field::Type TypeOf(dom::element element) {
    switch (element.type()) {
      case dom::element_type::OBJECT:
        return Field::Type::kMap;
      case dom::element_type::ARRAY:
        return Field::Type::kList;
      case dom::element_type::STRING:
        return Field::Type::kText;
      case dom::element_type::BOOL:
        return Field::Type::kBool;
      case dom::element_type::NULL_VALUE:
        return Field::Type::kMissing;
      default:
        return Field::Type::kNumber;
    }
  }

  // A Field does not carry its path, which would slow every read. So the paths of unreadable
  // fields, which are rare, are found by searching the document.
  static void FindPaths(const Field& field, const std::vector<Position>& wanted, std::string& path,
                        Strings& found) {
    if (std::binary_search(wanted.begin(), wanted.end(), field.element_) &&
        !Contains(found, path)) {
      found.push_back(path);
    }
    const size_t length = path.size();
    if (field.type_ == Field::Type::kList) {
      path += "[]";
      for (const Field& item : field.Items()) FindPaths(item, wanted, path, found);
    } else if (field.type_ == Field::Type::kMap) {
      for (const auto& [key, value] : field.Members()) {
        path.resize(length);
        path.append(length == 0 ? "" : ".").append(key);
        FindPaths(value, wanted, path, found);
      }
    }
    path.resize(length);
  }
};

bool Field::Expect(Type wanted) const {
  if (type_ == wanted) return true;
  NoteUnreadable();
  return false;
}

void Field::NoteUnreadable() const {
  if (notes_ != nullptr && type_ != Type::kMissing) notes_->unreadable_.push_back(*this);
}

Field Field::Quiet() const {
  Field quiet = *this;
  quiet.notes_ = nullptr;
  return quiet;
}

Field Field::Hiding(const Strings& keys) const {
  Field hiding = *this;
  hiding.hidden_ = &keys;
  return hiding;
}

Field Field::Plain(const Strings& phrases) const {
  Field plain = *this;
  plain.phrases_ = &phrases;
  return plain;
}

Field Field::Verbatim() const {
  Field verbatim = *this;
  verbatim.phrases_ = nullptr;
  return verbatim;
}

std::string_view Field::Shown(std::string_view text) const {
  const bool shown = phrases_ == nullptr || text.empty() || IsPlainWord(text) ||
                     Contains(*phrases_, text) || ParseTime(text);
  return shown ? text : kFreeText;
}

Field Field::operator[](std::string_view key) const { return Find(key).value_or(Field()); }

std::optional<Field> Field::Find(std::string_view key) const {
  if (Trace::Active() != nullptr && type_ == Type::kMap) Trace::Active()->NoteMember(*this, key);
  dom::element child;
  if (!Expect(Type::kMap) || FieldAccess::Element(*this).at_key(key).get(child) || Hides(key)) {
    return std::nullopt;
  }
  return FieldAccess::Wrap(child, *this);
}

std::vector<Field> Field::Items() const {
  std::vector<Field> items;
  if (!Expect(Type::kList)) return items;
  items.reserve(StoredSize());
  for (Cursor cursor(*this); cursor.Next();) items.push_back(cursor.value());
  return items;
}

std::vector<std::pair<std::string_view, Field>> Field::Members() const {
  std::vector<std::pair<std::string_view, Field>> members;
  if (!Expect(Type::kMap)) return members;
  members.reserve(StoredSize());
  for (Cursor cursor(*this); cursor.Next();) members.emplace_back(cursor.key(), cursor.value());
  return members;
}

size_t Field::Size() const {
  if (type_ != Type::kMap || hidden_ == nullptr) return StoredSize();
  size_t size = 0;
  for (Cursor cursor(*this); cursor.Next();) ++size;
  return size;
}

size_t Field::StoredSize() const {
  if (type_ == Type::kList) return FieldAccess::Element(*this).get_array().value_unsafe().size();
  if (type_ == Type::kMap) return FieldAccess::Element(*this).get_object().value_unsafe().size();
  return 0;
}

Field::Cursor::Cursor(const Field& container) : container_(container) {
  const auto span = [this](const auto& range) {
    next_ = std::bit_cast<Position>(range.begin());
    end_ = std::bit_cast<Position>(range.end());
  };
  const dom::element element = FieldAccess::Element(container);
  if (container.type_ == Type::kList) span(element.get_array().value_unsafe());
  if (container.type_ == Type::kMap) span(element.get_object().value_unsafe());
}

bool Field::Cursor::Next() {
  while (next_ != end_) {
    dom::element element;
    if (container_.type_ == Type::kList) {
      auto item = std::bit_cast<dom::array::iterator>(next_);
      element = *item;
      next_ = std::bit_cast<Position>(++item);
    } else {
      auto member = std::bit_cast<dom::object::iterator>(next_);
      const std::string_view key = member.key();
      element = member.value();
      next_ = std::bit_cast<Position>(++member);
      if (container_.Hides(key)) continue;
      key_ = container_.Shown(key);
    }
    value_ = FieldAccess::Wrap(element, container_);
    return true;
  }
  return false;
}

std::optional<std::string_view> Field::AsText() const {
  if (!Expect(Type::kText)) return std::nullopt;
  return Shown(FieldAccess::Element(*this).get_string().value_unsafe());
}

std::string_view Field::TextOr(std::string_view otherwise) const {
  return AsText().value_or(otherwise);
}

std::optional<double> Field::AsNumber() const {
  if (!Expect(Type::kNumber)) return std::nullopt;
  return FieldAccess::Element(*this).get_double().value_unsafe();
}

std::optional<bool> Field::AsBool() const {
  if (!Expect(Type::kBool)) return std::nullopt;
  return FieldAccess::Element(*this).get_bool().value_unsafe();
}

std::optional<WallTime> Field::AsTime() const { return As(ParseTime); }

std::optional<Duration> Field::AsDuration() const { return As(ParseDuration); }

std::optional<int64_t> Field::AsExactInteger() const {
  int64_t value = 0;
  if (type_ != Type::kNumber || FieldAccess::Element(*this).get(value)) return std::nullopt;
  return value;
}

std::optional<uint64_t> Field::AsExactUnsigned() const {
  uint64_t value = 0;
  if (type_ != Type::kNumber || FieldAccess::Element(*this).get(value)) return std::nullopt;
  return value;
}

struct Document::Parser {
  dom::parser json;
};

Document::Document() = default;
Document::~Document() = default;

Result<Field> Document::Parse(std::string_view json, size_t max_bytes) {
  // A parser keeps buffers many times the size of the largest text it has seen.
  constexpr size_t kLargestKept = size_t{256} << 10;
  unreadable_.clear();
  if (json.size() > max_bytes) return Fail("larger than the limit of ", max_bytes >> 20, " MiB");
  if (!parser_ || parser_->json.capacity() > std::max(kLargestKept, json.size())) {
    parser_ = std::make_unique<Parser>();
    if (parser_->json.allocate(json.size(), limits::kNesting + 1)) return Fail("out of memory");
  }

  dom::element root;
  auto error = parser_->json.parse(json.data(), json.size()).get(root);
  if (error == simdjson::DEPTH_ERROR) {
    return Fail("nested deeper than ", limits::kNesting, " levels");
  }
  if (error) error = parser_->json.parse(RepairJson(json)).get(root);
  if (error) return Fail("not valid JSON");
  Field noting;
  noting.notes_ = this;
  return FieldAccess::Wrap(root, noting);
}

Strings Document::TakeUnreadable(const Field& root) {
  Strings found;
  if (unreadable_.empty()) return found;
  std::vector<Position> wanted;
  wanted.reserve(unreadable_.size());
  for (const Field& field : unreadable_) wanted.push_back(field.element_);
  std::sort(wanted.begin(), wanted.end());
  unreadable_.clear();
  std::string path;
  FieldAccess::FindPaths(root, wanted, path, found);
  return found;
}

}  // namespace vitals
