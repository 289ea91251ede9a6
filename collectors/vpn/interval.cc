#include "collectors/vpn/interval.h"

#include <absl/strings/numbers.h>
#include <re2/re2.h>

#include <string>

#include "base/text.h"

namespace vitals::vpn {
namespace {

struct Unit {
  std::string_view name;
  size_t shortest;  // the fewest bytes of the name that select it
  Seconds length;
};

constexpr Seconds kYear = 365.2425 * kDay;
constexpr Seconds kMonth = kYear / 12;
// The operator keeps the seconds in 64 bits.
constexpr Seconds kTooLong = 0x1p64;

constexpr Unit kUnits[] = {
    {"nanoseconds", 1, 1e-9}, {"nsecs", 1, 1e-9},      {"microseconds", 3, 1e-6},
    {"usecs", 1, 1e-6},       {"\u03bcsecs", 2, 1e-6}, {"milliseconds", 3, 1e-3},
    {"msecs", 2, 1e-3},       {"seconds", 1, 1},       {"secs", 1, 1},
    {"minutes", 1, kMinute},  {"mins", 1, kMinute},    {"hours", 1, kHour},
    {"hrs", 1, kHour},        {"days", 1, kDay},       {"weeks", 1, 7 * kDay},
    {"months", 2, kMonth},    {"years", 1, kYear},     {"yrs", 1, kYear},
};

std::optional<Seconds> UnitLength(std::string_view spelled) {
  if (spelled == "M") return kMonth;
  const std::string lower = Lower(spelled);
  for (const Unit& unit : kUnits) {
    if (lower.size() >= unit.shortest && unit.name.starts_with(lower)) return unit.length;
  }
  return std::nullopt;
}

std::optional<Seconds> SumOfTerms(std::string_view text) {
  static const RE2 term(R"((-?\d+\.?\d*(?:[eE][-+]?\d+)?)(?:[^\pL\pN_]*([a-zA-Z\x{3bc}]+))?)");
  re2::StringPiece rest(text.data(), text.size());
  std::optional<Seconds> total;
  std::string digits;
  std::string unit;
  while (RE2::FindAndConsume(&rest, term, &digits, &unit)) {
    double number = 0;
    const auto length = UnitLength(unit);
    if (!length || !absl::SimpleAtod(digits, &number)) return std::nullopt;
    total = total.value_or(0) + number * *length;
  }
  return total;
}

}  // namespace

std::optional<Seconds> ParseInterval(std::string_view text) {
  static const RE2 lone_integer(R"([^\pL\pN_-]*(-?\d+)[^\pL\pN_-]*)");
  Seconds total = 0;
  if (!RE2::FullMatch({text.data(), text.size()}, lone_integer, &total)) {
    total = SumOfTerms(text).value_or(-1);
  }
  if (total >= 0 && total < kTooLong) return total;
  return std::nullopt;
}

}  // namespace vitals::vpn
