#include <absl/numeric/int128.h>
#include <absl/strings/numbers.h>
#include <re2/re2.h>

#include <limits>

#include "collectors/expression/function.h"
#include "collectors/expression/print.h"

namespace vitals::expression {
namespace {

using enum Type;
using enum Style;
using Billionths = absl::int128;

constexpr int64_t kBillion = 1'000'000'000;
constexpr char kTooLarge[] = "is larger than 2^63";
constexpr char kNoQuantity[] = "is given text that is not a quantity";

Billionths Largest() { return Billionths(std::numeric_limits<int64_t>::max()) * kBillion; }

Value FromBillionths(Billionths amount) {
  if (amount > Largest() || amount < -Largest()) return Value::Error(kTooLarge);
  return Value::Amount(
      {static_cast<int64_t>(amount / kBillion), static_cast<int32_t>(amount % kBillion)});
}

Billionths BillionthsOf(const Value& value) {
  if (value.type() == kInt) return Billionths(value.integer()) * kBillion;
  return Billionths(value.quantity().whole) * kBillion + value.quantity().billionths;
}

// Computes digits * 2^twos * 10^tens billionths. As in Kubernetes, a fraction of a billionth rounds
// away from zero.
Value Scale(std::string_view digits, bool negative, int twos, int tens) {
  const Billionths room = absl::Int128Max() / 1024;
  Billionths amount = 0;
  for (const char digit : digits) {
    if (amount > room) return Value::Error(kTooLarge);
    amount = amount * 10 + (digit - '0');
  }
  for (; twos > 0 && amount <= room; twos -= 10) amount *= 1024;
  for (; tens > 0 && amount != 0 && amount <= room; --tens) amount *= 10;
  if (twos > 0) return Value::Error(kTooLarge);
  for (; tens < 0 && amount > 1; ++tens) amount = (amount + 9) / 10;
  return FromBillionths(negative ? -amount : amount);
}

Value ParseQuantity(std::string_view text) {
  static const RE2 kShape(
      R"(([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d{1,4}))?)");
  constexpr std::string_view kBinary = " KMGTPE";
  // Each step is a factor of 1000, from nano up.
  constexpr std::string_view kDecimal = "num kMGTPE";
  std::string sign, whole, fraction, binary, decimal, exponent;
  if (!RE2::FullMatch({text.data(), text.size()}, kShape, &sign, &whole, &fraction, &binary,
                      &decimal, &exponent) ||
      (whole.empty() && fraction.empty())) {
    return Value::Error(kNoQuantity);
  }
  int tens = 0;
  if (!absl::SimpleAtoi(exponent, &tens)) tens = 0;
  tens += 3 * static_cast<int>(kDecimal.find(decimal.empty() ? " " : decimal));
  return Scale(whole + fraction, sign == "-", 10 * static_cast<int>(kBinary.find(binary)),
               tens - static_cast<int>(fraction.size()));
}

// A field that holds a quantity may hold it as a number.
Value QuantityOf(const Call& call) {
  const std::string text = ToText(call[0]).value_or("");
  return call.context.Spend(20 + text.size()) ? ParseQuantity(text) : Value();
}

Value IsQuantity(const Call& call) { return Value::Bool(!QuantityOf(call).failed()); }

int64_t SignOf(Billionths amount) { return amount > 0 ? 1 : amount < 0 ? -1 : 0; }
Billionths Difference(const Call& call) { return BillionthsOf(call[0]) - BillionthsOf(call[1]); }

Value Sign(const Call& call) { return Value::Int(SignOf(BillionthsOf(call[0]))); }
Value CompareTo(const Call& call) { return Value::Int(SignOf(Difference(call))); }
Value IsGreaterThan(const Call& call) { return Value::Bool(Difference(call) > 0); }
Value IsLessThan(const Call& call) { return Value::Bool(Difference(call) < 0); }
Value Plus(const Call& call) {
  return FromBillionths(BillionthsOf(call[0]) + BillionthsOf(call[1]));
}
Value Minus(const Call& call) { return FromBillionths(Difference(call)); }
Value IsInteger(const Call& call) { return Value::Bool(call[0].quantity().billionths == 0); }
Value AsInteger(const Call& call) {
  if (call[0].quantity().billionths != 0) return Value::Error("is given a fraction");
  return Value::Int(call[0].quantity().whole);
}
Value AsFloat(const Call& call) { return Value::Double(call[0].quantity().ToDouble()); }

constexpr Function kQuantityFunctions[] = {
    {"quantity", kGlobal, {kString | kNumber}, kQuantity, QuantityOf},
    {"isQuantity", kGlobal, {kString | kNumber}, kBool, IsQuantity},
    {"sign", kEither, {kQuantity}, kInt, Sign},
    {"compareTo", kMethod, {kQuantity, kQuantity}, kInt, CompareTo},
    {"isGreaterThan", kMethod, {kQuantity, kQuantity}, kBool, IsGreaterThan},
    {"isLessThan", kMethod, {kQuantity, kQuantity}, kBool, IsLessThan},
    {"add", kMethod, {kQuantity, kQuantity | kInt}, kQuantity, Plus},
    {"sub", kMethod, {kQuantity, kQuantity | kInt}, kQuantity, Minus},
    {"isInteger", kMethod, {kQuantity}, kBool, IsInteger},
    {"asInteger", kMethod, {kQuantity}, kInt, AsInteger},
    {"asApproximateFloat", kMethod, {kQuantity}, kDouble, AsFloat},
};

}  // namespace

std::span<const Function> QuantityFunctions() { return kQuantityFunctions; }

}  // namespace vitals::expression
