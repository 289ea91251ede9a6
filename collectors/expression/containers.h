#pragma once

#include <optional>
#include <span>

#include "collectors/expression/context.h"
#include "collectors/expression/value.h"

// Lists and maps, whether they are views of the object or were made by the expression.
namespace vitals::expression {

// Visits a list's items, with their indexes as keys, or a map's entries.
class Walk {
 public:
  explicit Walk(const Value& container)
      : container_(container), cursor_(container.from_object() ? container.field() : Field()) {}

  bool Next();
  Value key() const;
  Value value() const;

 private:
  Value container_;
  Field::Cursor cursor_;
  size_t visited_ = 0;
};

size_t SizeOf(const Value& container, Context& context);
// A list's items as a contiguous span. It is empty once a limit is exceeded.
std::span<const Value> ItemsOf(const Value& list, Context& context);

// What a map holds under a key, or a list at an index: an error if the key is of the wrong type,
// and nothing if it is not there.
std::optional<Value> Lookup(const Value& container, const Value& key, Context& context);

enum class Access { kRequired, kOptional };
// `a.b` and `a[b]`, or `a.?b` and `a[?b]`.
Value Select(const Value& container, const Value& key, Access access, Context& context);

// Fills a list or a map of a known largest size. Past a limit, they drop what they are given.
class ListBuilder {
 public:
  ListBuilder(size_t capacity, Context& context) : items_(context.Allocate<Value>(capacity)) {}

  void Add(const Value& item) {
    if (items_ != nullptr) new (items_ + size_++) Value(item);
  }
  std::span<Value> items() const { return {items_, size_}; }
  Value Finish() const { return Value::List(items()); }

 private:
  Value* items_;
  size_t size_ = 0;
};

class MapBuilder {
 public:
  MapBuilder(size_t capacity, Context& context)
      : entries_(context.Allocate<Entry>(capacity)), context_(context) {}

  // Returns an error for a repeated key or one of the wrong type, and otherwise null.
  Value Add(const Value& key, const Value& value);
  // Skips the tests of Add(), for a key that comes from another map.
  void AddDistinct(const Value& key, const Value& value) {
    if (entries_ != nullptr) new (entries_ + size_++) Entry{key, value};
  }
  Value Finish() const { return Value::Map(entries_, size_); }

 private:
  Entry* entries_;
  size_t size_ = 0;
  Context& context_;
};

}  // namespace vitals::expression
