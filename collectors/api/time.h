#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace vitals {

using Seconds = double;
using Time = double;  // Unix seconds
using Clock = std::function<Time()>;

inline constexpr Seconds kMinute = 60;
inline constexpr Seconds kHour = 60 * kMinute;
inline constexpr Seconds kDay = 24 * kHour;

Time SystemTime();
// Counts from an arbitrary start and never jumps: for timeouts.
Time SteadyTime();

// RFC 3339 and nothing else: a capital T, then Z or an offset.
std::optional<Time> ParseTime(std::string_view text);
// RFC 3339 in UTC, to the second.
std::string FormatTime(Time time);

// Unsigned decimals with the units ns, us, µs, ms, s, m, h and d ("1h30m"), or bare seconds.
std::optional<Seconds> ParseDuration(std::string_view text);
// For people, in at most two units: "45s", "2m30s", "26h", "3d4h".
std::string FormatDuration(Seconds duration);

}  // namespace vitals
