#include <absl/strings/str_replace.h>
#include <absl/time/civil_time.h>
#include <absl/time/time.h>

#include <algorithm>
#include <cmath>

#include "collectors/expression/function.h"

namespace vitals::expression {
namespace {

using enum Type;
using enum Style;

Value TimestampOfText(const Call& call) {
  const std::string_view text = call[0].text();
  const auto time = call.context.Spend(text.size()) ? ParseTime(text) : std::nullopt;
  if (!time) return Value::Error("is given text that is not an RFC 3339 time");
  // WallTime is a double, which loses nanoseconds, so the fraction is parsed again.
  absl::Duration fraction;
  if (const size_t dot = text.find('.'); dot != std::string_view::npos) {
    const size_t length = std::min<size_t>(text.find_first_of("Z+-", dot) - dot, 10);
    absl::ParseDuration(Cat("0", text.substr(dot, length), "s"), &fraction);
  }
  const auto seconds = static_cast<int64_t>(std::floor(UnixSeconds(*time)));
  return Value::Timestamp(absl::FromUnixSeconds(seconds) + fraction);
}

Value TimestampOfSeconds(const Call& call) {
  return Value::Timestamp(absl::FromUnixSeconds(call[0].integer()));
}

// CEL uses Go's grammar for durations, which has signs and no days.
Value DurationOfText(const Call& call) {
  absl::Duration duration;
  if (!call.context.Spend(call[0].text().size()) ||
      !absl::ParseDuration(absl::StrReplaceAll(Piece(call[0].text()), {{"µ", "u"}, {"μ", "u"}}),
                           &duration)) {
    return Value::Error("is given text that is not a duration in h, m, s, ms, us and ns");
  }
  return Value::Duration(duration);
}

Value Later(const Call& call) { return Value::Timestamp(call[0].timestamp() + call[1].duration()); }
Value LaterBy(const Call& call) {
  return Value::Timestamp(call[1].timestamp() + call[0].duration());
}
Value Earlier(const Call& call) {
  return Value::Timestamp(call[0].timestamp() - call[1].duration());
}
Value Between(const Call& call) {
  return Value::Duration(call[0].timestamp() - call[1].timestamp());
}
Value Longer(const Call& call) { return Add(call[0], call[1]); }
Value Shorter(const Call& call) { return Value::Duration(call[0].duration() - call[1].duration()); }

absl::CivilSecond Civil(const Call& call) {
  return absl::ToCivilSecond(call[0].timestamp(), absl::UTCTimeZone());
}

Value FullYear(const Call& call) { return Value::Int(Civil(call).year()); }
Value Month(const Call& call) { return Value::Int(Civil(call).month() - 1); }
Value Date(const Call& call) { return Value::Int(Civil(call).day()); }
Value DayOfMonth(const Call& call) { return Value::Int(Civil(call).day() - 1); }
Value DayOfYear(const Call& call) { return Value::Int(absl::GetYearDay(Civil(call)) - 1); }
Value DayOfWeek(const Call& call) {
  return Value::Int((static_cast<int>(absl::GetWeekday(Civil(call))) + 1) % 7);  // Sunday is 0
}
Value Hour(const Call& call) { return Value::Int(Civil(call).hour()); }
Value Minute(const Call& call) { return Value::Int(Civil(call).minute()); }
Value Second(const Call& call) { return Value::Int(Civil(call).second()); }
Value Millisecond(const Call& call) {
  return Value::Int(
      absl::ToInt64Milliseconds(absl::UTCTimeZone().At(call[0].timestamp()).subsecond));
}

template <int64_t (*kCount)(absl::Duration)>
Value Whole(const Call& call) {
  return Value::Int(kCount(call[0].duration()));
}

constexpr Function kTimeFunctions[] = {
    {"timestamp", kGlobal, {kString}, kTimestamp, TimestampOfText},
    {"timestamp", kGlobal, {kInt}, kTimestamp, TimestampOfSeconds},
    {"timestamp", kGlobal, {kTimestamp}, kTimestamp, Same},
    {"duration", kGlobal, {kString}, kDuration, DurationOfText},
    {"duration", kGlobal, {kDuration}, kDuration, Same},
    {"+", kOperator, {kTimestamp, kDuration}, kTimestamp, Later},
    {"+", kOperator, {kDuration, kTimestamp}, kTimestamp, LaterBy},
    {"+", kOperator, {kDuration, kDuration}, kDuration, Longer},
    {"-", kOperator, {kTimestamp, kDuration}, kTimestamp, Earlier},
    {"-", kOperator, {kTimestamp, kTimestamp}, kDuration, Between},
    {"-", kOperator, {kDuration, kDuration}, kDuration, Shorter},
    {"getFullYear", kMethod, {kTimestamp}, kInt, FullYear},
    {"getMonth", kMethod, {kTimestamp}, kInt, Month},
    {"getDate", kMethod, {kTimestamp}, kInt, Date},
    {"getDayOfMonth", kMethod, {kTimestamp}, kInt, DayOfMonth},
    {"getDayOfYear", kMethod, {kTimestamp}, kInt, DayOfYear},
    {"getDayOfWeek", kMethod, {kTimestamp}, kInt, DayOfWeek},
    {"getHours", kMethod, {kTimestamp}, kInt, Hour},
    {"getMinutes", kMethod, {kTimestamp}, kInt, Minute},
    {"getSeconds", kMethod, {kTimestamp}, kInt, Second},
    {"getMilliseconds", kMethod, {kTimestamp}, kInt, Millisecond},
    {"getHours", kMethod, {kDuration}, kInt, Whole<absl::ToInt64Hours>},
    {"getMinutes", kMethod, {kDuration}, kInt, Whole<absl::ToInt64Minutes>},
    {"getSeconds", kMethod, {kDuration}, kInt, Whole<absl::ToInt64Seconds>},
    {"getMilliseconds", kMethod, {kDuration}, kInt, Whole<absl::ToInt64Milliseconds>},
};

}  // namespace

std::span<const Function> TimeFunctions() { return kTimeFunctions; }

}  // namespace vitals::expression
