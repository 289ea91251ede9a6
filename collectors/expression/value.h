#pragma once

#include <absl/time/time.h>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "collectors/api/field.h"

namespace vitals::expression {

enum class Type : uint8_t {
  kNull,
  kBool,
  kInt,
  kUint,
  kDouble,
  kString,
  kList,
  kMap,
  kTimestamp,
  kDuration,
  kQuantity,
  kOptional,
  kType,
  kError,
};

// As the language spells it: "int", "null_type".
std::string_view NameOf(Type type);

// A set of types: what a parameter takes, or what an expression may give.
class Types {
 public:
  constexpr Types() = default;
  constexpr Types(Type type) : bits_(1U << static_cast<unsigned>(type)) {}  // NOLINT: a set of one

  static constexpr Types Any() { return Types(Types(Type::kError).bits_ - 1); }

  constexpr bool operator==(const Types&) const = default;
  constexpr bool Overlaps(Types other) const { return (bits_ & other.bits_) != 0; }
  constexpr Types With(Types other) const { return Types(bits_ | other.bits_); }
  // "int or double", or "dyn" for any.
  std::string Spell() const;

 private:
  constexpr explicit Types(unsigned bits) : bits_(bits) {}

  unsigned bits_ = 0;
};

constexpr Types operator|(Types a, Types b) { return a.With(b); }
constexpr Types operator|(Type a, Type b) { return Types(a).With(b); }

inline constexpr Types kAny = Types::Any();
inline constexpr Types kNumber = Type::kInt | Type::kUint | Type::kDouble;

// A Kubernetes quantity, exactly. The billionths have the sign of the whole part.
struct Quantity {
  double ToDouble() const { return static_cast<double>(whole) + billionths / 1e9; }

  int64_t whole;
  int32_t billionths;
};

struct Entry;
struct Node;

// Why an evaluation failed. It holds nothing of the object but types.
struct Fault {
  const char* cause;  // completes a sentence about the failing part: "divides by zero"
  const Node* at = nullptr;
  uint8_t operand_count = 0;  // if the cause is their types
  std::array<Type, 4> operands{};
};

inline constexpr char kIsMissing[] = "is missing";

// A value of the language. It owns nothing: text, lists and maps are views of the object, of the
// Program or of the Evaluator's memory, and last as long as those do.
class Value {
 public:
  Value() : int_(0) {}  // null

  static Value Bool(bool value) { return Whole(Type::kBool, value ? 1 : 0); }
  static Value Int(int64_t value) { return Whole(Type::kInt, value); }
  static Value Uint(uint64_t value) { return Whole(Type::kUint, static_cast<int64_t>(value)); }
  static Value Double(double value) { return Make(Type::kDouble, &Value::double_, value); }
  static Value String(std::string_view text) { return Make(Type::kString, &Value::text_, text); }
  static Value List(std::span<const Value> items) {
    return Make(Type::kList, &Value::items_, View<Value>{items.data(), items.size()});
  }
  static Value Map(const Entry* entries, size_t size) {
    return Make(Type::kMap, &Value::entries_, View<Entry>{entries, size});
  }
  // These two give an error outside the language's range.
  static Value Timestamp(absl::Time time);
  static Value Duration(absl::Duration duration);
  static Value Amount(Quantity value) { return Make(Type::kQuantity, &Value::quantity_, value); }
  static Value TypeValue(Type type) { return Whole(Type::kType, static_cast<int64_t>(type)); }
  static Value None() { return Whole(Type::kOptional, 0); }
  static Value Some(Value value) {
    if (!value.failed()) ++value.wraps_;
    return value;
  }
  static Value Error(const char* cause) { return Error(Fault{cause}); }
  static Value Error(Fault fault) { return Make(Type::kError, &Value::fault_, fault); }
  // An error that names the types of up to four operands.
  static Value Mismatch(std::span<const Value> operands);
  static Value Of(const Field& field);
  // A map whose status reads as `status`, and whose other texts read as empty if they are missing.
  static Value Condition(const Field& field, std::string_view status);

  Type type() const { return wraps_ > 0 ? Type::kOptional : type_; }
  bool Is(Types types) const { return types.Overlaps(type()); }
  bool failed() const { return type_ == Type::kError; }
  bool missing() const { return failed() && fault_.cause == kIsMissing; }
  // A list or map that is a view of the object, or a number that came from it.
  bool from_object() const { return from_object_; }
  Value& MarkFromObject(bool from_object) {
    from_object_ = from_object;
    return *this;
  }

  // Call each accessor only on a value of its type.
  bool boolean() const { return int_ != 0; }
  int64_t integer() const { return int_; }
  uint64_t unsigned_integer() const { return static_cast<uint64_t>(int_); }
  double real() const { return double_; }
  std::string_view text() const { return text_; }
  absl::Time timestamp() const { return absl::UnixEpoch() + duration_; }
  absl::Duration duration() const { return duration_; }
  Quantity quantity() const { return quantity_; }
  Type named_type() const { return static_cast<Type>(int_); }
  bool has_value() const { return wraps_ > 0; }
  Value Unwrapped() const {
    Value inner = *this;
    --inner.wraps_;
    return inner;
  }
  const Fault& fault() const { return fault_; }
  // Records where an error arose, unless that is already known.
  void Locate(const Node& node) {
    if (failed() && fault_.at == nullptr) fault_.at = &node;
  }

  // Converts an int, uint or double.
  double ToDouble() const;

  // The two forms of a list or map; containers.h reads both alike.
  const Field& field() const { return field_; }
  std::span<const Value> items() const { return {items_.data, items_.size}; }
  std::span<const Entry> entries() const;

  bool is_condition() const { return status_ != 0; }
  std::string_view condition_status() const;

 private:
  template <typename T>
  struct View {
    const T* data;
    size_t size;
  };

  template <typename T>
  static Value Make(Type type, T Value::*member, const T& content) {
    Value value;
    value.type_ = type;
    new (&(value.*member)) T(content);
    return value;
  }
  static Value Whole(Type type, int64_t content) { return Make(type, &Value::int_, content); }

  Type type_ = Type::kNull;  // kOptional only for the empty optional
  bool from_object_ = false;
  uint8_t status_ = 0;
  uint32_t wraps_ = 0;  // how many optionals hold it, so that `a.?b` allocates nothing
  union {
    int64_t int_;
    double double_;
    std::string_view text_;
    absl::Duration duration_;
    Quantity quantity_;
    View<Value> items_;
    View<Entry> entries_;
    Field field_;
    Fault fault_;
  };
};

struct Entry {
  Value key;
  Value value;
};

inline std::span<const Entry> Value::entries() const { return {entries_.data, entries_.size}; }

}  // namespace vitals::expression
