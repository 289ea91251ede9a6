#include <absl/strings/numbers.h>

#include "collectors/expression/function.h"
#include "collectors/expression/print.h"

namespace vitals::expression {
namespace {

using enum Type;
using enum Style;

constexpr char kOutOfRange[] = "is out of range";
constexpr char kNotWhole[] = "is given text that is not a whole number in range";

Value ToInt(const Call& call) {
  const Value& value = call[0];
  int64_t whole = 0;
  switch (value.type()) {
    case kUint:
      return value.integer() < 0 ? Value::Error(kOutOfRange) : Value::Int(value.integer());
    case kDouble:
      if (!(value.real() > -0x1p63 && value.real() < 0x1p63)) return Value::Error(kOutOfRange);
      return Value::Int(static_cast<int64_t>(value.real()));
    case kString:
      call.context.SpendOn(value.text());
      return absl::SimpleAtoi(Piece(value.text()), &whole) ? Value::Int(whole)
                                                           : Value::Error(kNotWhole);
    case kTimestamp:
      return Value::Int(absl::ToUnixSeconds(value.timestamp()));
    default:
      return value;
  }
}

Value ToUint(const Call& call) {
  const Value& value = call[0];
  uint64_t whole = 0;
  switch (value.type()) {
    case kInt:
      return value.integer() < 0 ? Value::Error(kOutOfRange) : Value::Uint(value.integer());
    case kDouble:
      if (!(value.real() >= 0 && value.real() < 0x1p64)) return Value::Error(kOutOfRange);
      return Value::Uint(static_cast<uint64_t>(value.real()));
    case kString:
      call.context.SpendOn(value.text());
      return absl::SimpleAtoi(Piece(value.text()), &whole) ? Value::Uint(whole)
                                                           : Value::Error(kNotWhole);
    default:
      return value;
  }
}

Value ToDouble(const Call& call) {
  if (call[0].Is(kNumber)) {
    return Value::Double(call[0].ToDouble()).MarkFromObject(call[0].from_object());
  }
  double number = 0;
  call.context.SpendOn(call[0].text());
  if (absl::SimpleAtod(Piece(call[0].text()), &number)) return Value::Double(number);
  return Value::Error("is given text that is not a number");
}

Value ToString(const Call& call) { return call.context.Keep(ToText(call[0]).value_or("")); }

Value ToBool(const Call& call) {
  for (const std::string_view word : {"1", "t", "T", "true", "True", "TRUE"}) {
    if (call[0].text() == word) return Value::Bool(true);
  }
  for (const std::string_view word : {"0", "f", "F", "false", "False", "FALSE"}) {
    if (call[0].text() == word) return Value::Bool(false);
  }
  return Value::Error("is given text that is neither true nor false");
}

Value TypeOf(const Call& call) { return Value::TypeValue(call[0].type()); }

constexpr Function kConversionFunctions[] = {
    {"int", kGlobal, {kNumber | kString | kTimestamp}, kInt, ToInt},
    {"uint", kGlobal, {kNumber | kString}, kUint, ToUint},
    {"double", kGlobal, {kNumber | kString}, kDouble, ToDouble},
    {"string", kGlobal, {kString}, kString, Same},
    {"string", kGlobal, {kNumber | kBool | kTimestamp | kDuration | kQuantity}, kString, ToString},
    {"bool", kGlobal, {kBool}, kBool, Same},
    {"bool", kGlobal, {kString}, kBool, ToBool},
    {"dyn", kGlobal, {kAny}, kAny, Same},
    {"type", kGlobal, {kAny}, kType, TypeOf},
};

}  // namespace

std::span<const Function> ConversionFunctions() { return kConversionFunctions; }

}  // namespace vitals::expression
