#include "base/time.h"

#include <absl/strings/ascii.h>
#include <absl/time/time.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/result.h"

namespace vitals {
namespace {

constexpr double kEarliest = -62135596800;  // 0001-01-01
constexpr double kLatest = 253402300799;    // 9999-12-31

// In `shape`, 9 stands for any digit.
bool HasShape(std::string_view text, std::string_view shape) {
  return std::equal(text.begin(), text.end(), shape.begin(), shape.end(), [](char c, char wanted) {
    return wanted == '9' ? absl::ascii_isdigit(c) : c == wanted;
  });
}

// Abseil's parser is too lenient: it also accepts spaces, short fields, lower case and
// "infinite-future".
bool IsShapedAsRfc3339(std::string_view text) {
  constexpr std::string_view kStart = "9999-99-99T99:99:99";
  if (!HasShape(text.substr(0, kStart.size()), kStart)) return false;
  text.remove_prefix(kStart.size());
  if (HasShape(text.substr(0, 2), ".9")) {
    text.remove_prefix(std::min(text.find_first_not_of("0123456789", 1), text.size()));
  }
  return text == "Z" || HasShape(text, "+99:99") || HasShape(text, "-99:99");
}

}  // namespace

std::optional<WallTime> ParseTime(std::string_view text) {
  absl::Time time;
  if (!IsShapedAsRfc3339(text) ||
      !absl::ParseTime(absl::RFC3339_full, Piece(text), &time, nullptr)) {
    return std::nullopt;
  }
  const int64_t seconds = absl::ToUnixSeconds(time);
  const auto whole = static_cast<double>(seconds);
  const double fraction = absl::ToDoubleSeconds(time - absl::FromUnixSeconds(seconds));
  // A fraction such as .999999999 must not round up into the next second.
  return FromUnixSeconds(std::min(whole + fraction, std::nextafter(whole + 1, whole)));
}

std::string FormatTime(WallTime time) {
  const double seconds = UnixSeconds(time);
  const double whole =
      std::isnan(seconds) ? 0 : std::floor(std::clamp(seconds, kEarliest, kLatest));
  return absl::FormatTime("%E4Y-%m-%dT%H:%M:%SZ",
                          absl::FromUnixSeconds(static_cast<int64_t>(whole)), absl::UTCTimeZone());
}

std::optional<Duration> ParseDuration(std::string_view text) {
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
                                                  {"m", 60, 1},
                                                  {"h", 3600, 1},
                                                  {"d", 86400, 1}}};
  const char* const end = text.data() + text.size();
  std::optional<Duration> total;
  for (const char* next = text.data(); next != end;) {
    if (!absl::ascii_isdigit(*next) && *next != '.') return std::nullopt;
    long double number = 0;
    const auto [after, error] = std::from_chars(next, end, number, std::chars_format::fixed);
    if (error != std::errc() || number > 1e300) return std::nullopt;
    if (after == end && !total) return Duration(static_cast<double>(number));
    const std::string_view rest(after, end);
    const auto* unit = std::find_if(kUnits.begin(), kUnits.end(),
                                    [&](const Unit& u) { return rest.starts_with(u.name); });
    if (unit == kUnits.end()) return std::nullopt;
    total =
        total.value_or(0s) + Duration(static_cast<double>(number * unit->seconds / unit->parts));
    next = after + unit->name.size();
  }
  return total;
}

std::string FormatDuration(Duration duration) {
  if (duration >= 1ms && duration < 1s) return Cat(std::lround(duration / 1ms), "ms");
  const auto seconds =
      static_cast<int64_t>(duration > 0s ? std::min(duration.count(), kLatest) : 0);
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
