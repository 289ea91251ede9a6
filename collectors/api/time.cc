#include "collectors/api/time.h"

#include <absl/time/time.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>

#include "base/result.h"

namespace vitals {
namespace {

constexpr Time kEarliest = -62135596800;  // 0001-01-01
constexpr Time kLatest = 253402300799;    // 9999-12-31

bool IsDigit(char c) { return c >= '0' && c <= '9'; }

// In `shape`, 9 stands for any digit.
bool HasShape(std::string_view text, std::string_view shape) {
  return std::equal(text.begin(), text.end(), shape.begin(), shape.end(),
                    [](char c, char wanted) { return wanted == '9' ? IsDigit(c) : c == wanted; });
}

// Abseil also takes spaces, short fields, lower case and "infinite-future".
bool IsShapedAsRfc3339(std::string_view text) {
  constexpr std::string_view kStart = "9999-99-99T99:99:99";
  if (!HasShape(text.substr(0, kStart.size()), kStart)) return false;
  text.remove_prefix(kStart.size());
  if (HasShape(text.substr(0, 2), ".9")) {
    text.remove_prefix(std::min(text.find_first_not_of("0123456789", 1), text.size()));
  }
  return text == "Z" || HasShape(text, "+99:99") || HasShape(text, "-99:99");
}

template <typename ChronoClock>
Time Now() {
  return std::chrono::duration<double>(ChronoClock::now().time_since_epoch()).count();
}

}  // namespace

Time SystemTime() { return Now<std::chrono::system_clock>(); }
Time SteadyTime() { return Now<std::chrono::steady_clock>(); }

std::optional<Time> ParseTime(std::string_view text) {
  absl::Time time;
  if (!IsShapedAsRfc3339(text) ||
      !absl::ParseTime(absl::RFC3339_full, Piece(text), &time, nullptr)) {
    return std::nullopt;
  }
  const int64_t seconds = absl::ToUnixSeconds(time);
  const auto whole = static_cast<Time>(seconds);
  const Seconds fraction = absl::ToDoubleSeconds(time - absl::FromUnixSeconds(seconds));
  // A fraction such as .999999999 must not round up into the next second.
  return std::min(whole + fraction, std::nextafter(whole + 1, whole));
}

std::string FormatTime(Time time) {
  const Time whole = std::isnan(time) ? 0 : std::floor(std::clamp(time, kEarliest, kLatest));
  return absl::FormatTime("%E4Y-%m-%dT%H:%M:%SZ",
                          absl::FromUnixSeconds(static_cast<int64_t>(whole)), absl::UTCTimeZone());
}

std::optional<Seconds> ParseDuration(std::string_view text) {
  struct Unit {
    std::string_view name;
    double seconds;
    double parts;  // dividing by it gives the nearest double; multiplying by 1e-3 does not
  };
  static constexpr std::array<Unit, 9> kUnits = {{{"ns", 1, 1e9},
                                                  {"us", 1, 1e6},
                                                  {"\u00B5s", 1, 1e6},
                                                  {"\u03BCs", 1, 1e6},
                                                  {"ms", 1, 1e3},
                                                  {"s", 1, 1},
                                                  {"m", kMinute, 1},
                                                  {"h", kHour, 1},
                                                  {"d", kDay, 1}}};
  const char* const end = text.data() + text.size();
  std::optional<Seconds> total;
  for (const char* next = text.data(); next != end;) {
    if (!IsDigit(*next) && *next != '.') return std::nullopt;
    long double number = 0;
    const auto [after, error] = std::from_chars(next, end, number, std::chars_format::fixed);
    if (error != std::errc() || number > 1e300) return std::nullopt;
    if (after == end && !total) return static_cast<Seconds>(number);
    const std::string_view rest(after, end);
    const auto* unit = std::find_if(kUnits.begin(), kUnits.end(),
                                    [&](const Unit& u) { return rest.starts_with(u.name); });
    if (unit == kUnits.end()) return std::nullopt;
    total = total.value_or(0) + static_cast<Seconds>(number * unit->seconds / unit->parts);
    next = after + unit->name.size();
  }
  return total;
}

std::string FormatDuration(Seconds duration) {
  if (duration >= 0.001 && duration < 1) return Cat(std::lround(duration * 1000), "ms");
  const auto seconds = static_cast<int64_t>(duration > 0 ? std::min(duration, kLatest) : 0);
  const auto in_units = [&](int64_t large, const char* large_name, int64_t small,
                            const char* small_name) {
    const int64_t rest = seconds % large / small;
    return Cat(seconds / large, large_name, rest == 0 ? "" : Cat(rest, small_name));
  };
  if (seconds < 60) return Cat(seconds, "s");
  if (seconds < 3600) return in_units(60, "m", 1, "s");
  if (seconds < 2 * 86400) return in_units(3600, "h", 60, "m");
  return in_units(86400, "d", 3600, "h");
}

}  // namespace vitals
