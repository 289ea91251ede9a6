#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace vitals {

using namespace std::chrono_literals;

// Durations are seconds as doubles, because objects hold times from the year 1 to 9999, which 64
// bits of nanoseconds cannot span.
using Duration = std::chrono::duration<double>;
// Calendar time, which objects record and verdicts are judged against.
using WallTime = std::chrono::time_point<std::chrono::system_clock, Duration>;
// Monotonic time, for timeouts.
using SteadyTime = std::chrono::time_point<std::chrono::steady_clock, Duration>;

using WallClock = std::function<WallTime()>;
using SteadyClock = std::function<SteadyTime()>;

inline constexpr Duration kSecond = 1s;
inline constexpr Duration kMinute = 1min;
inline constexpr Duration kHour = 1h;
inline constexpr Duration kDay = 24h;

inline WallTime WallNow() { return std::chrono::system_clock::now(); }
inline SteadyTime SteadyNow() { return std::chrono::steady_clock::now(); }

constexpr double UnixSeconds(WallTime time) { return time.time_since_epoch().count(); }
constexpr WallTime FromUnixSeconds(double seconds) { return WallTime(Duration(seconds)); }

// Accepts only strict RFC 3339, with a capital T and either Z or an offset.
std::optional<WallTime> ParseTime(std::string_view text);
// RFC 3339 in UTC, to the second.
std::string FormatTime(WallTime time);

// Accepts unsigned decimals with the units ns, us, µs, ms, s, m, h and d ("1h30m"), or bare
// seconds.
std::optional<Duration> ParseDuration(std::string_view text);
// Formats a duration for people, in at most two units: "45s", "2m30s", "26h", "3d4h".
std::string FormatDuration(Duration duration);

}  // namespace vitals
