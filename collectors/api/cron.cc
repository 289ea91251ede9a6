#include "collectors/api/cron.h"

#include <absl/strings/numbers.h>
#include <absl/time/time.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "base/text.h"

namespace vitals {
namespace {

struct CronField {
  int least;
  int most;
  Strings names;  // the first name stands for `least`
};

std::optional<int> ReadCronValue(const std::string& text, const CronField& field) {
  const auto named = std::ranges::find(field.names, text);
  if (named != field.names.end()) return field.least + (named - field.names.begin());
  int value = 0;
  const bool valid = absl::SimpleAtoi(text, &value) && value >= field.least && value <= field.most;
  return valid ? std::optional(value) : std::nullopt;
}

std::optional<std::bitset<60>> ReadCronField(std::string_view text, const CronField& field) {
  static const RE2 kRange(R"((?:[*?]|(\w+)(?:-(\w+))?)(?:/([1-9]\d{0,5}))?)");
  std::bitset<60> matches;
  for (const std::string& range : Split(Lower(text), ',')) {
    std::string from;
    std::string to;
    std::string by;
    if (!RE2::FullMatch(range, kRange, &from, &to, &by)) return std::nullopt;
    const auto first = from.empty() ? field.least : ReadCronValue(from, field);
    const bool open = from.empty() || !by.empty();
    const auto last = !to.empty() ? ReadCronValue(to, field) : (open ? field.most : first);
    if (!first || !last || *first > *last) return std::nullopt;
    for (int value = *first; value <= *last; value += by.empty() ? 1 : std::stoi(by)) {
      matches.set(value);
    }
  }
  return matches.any() ? std::optional(matches) : std::nullopt;
}

}  // namespace

std::optional<Cron> Cron::Parse(std::string_view text, bool with_seconds) {
  // The zone names a file, so it must not be able to leave its folder.
  static const RE2 kZone(R"((?:CRON_)?TZ=([A-Za-z][\w+-]{0,30}(?:/[\w+-]{1,30}){0,2}))");
  static const std::map<std::string, std::string> kNamed = {
      {"@yearly", "0 0 0 1 1 *"}, {"@annually", "0 0 0 1 1 *"}, {"@monthly", "0 0 0 1 * *"},
      {"@weekly", "0 0 0 * * 0"}, {"@daily", "0 0 0 * * *"},    {"@midnight", "0 0 0 * * *"},
      {"@hourly", "0 0 * * * *"}};
  static const std::array<CronField, kUnits> kFields = {
      {{0, 59},
       {0, 59},
       {0, 23},
       {1, 31},
       {1, 12, Split("jan feb mar apr may jun jul aug sep oct nov dec", ' ')},
       {0, 6, Split("sun mon tue wed thu fri sat", ' ')}}};
  constexpr size_t kLongest = 1000;
  if (text.size() > kLongest) return std::nullopt;

  Cron cron;
  std::string spaced(text);
  std::ranges::replace(spaced, '\t', ' ');
  Strings words = Split(spaced, ' ');
  if (!words.empty() && RE2::FullMatch(words.front(), kZone, &cron.zone_))
    words.erase(words.begin());
  if (words.size() == 2 && words.front() == "@every") {
    cron.every_ = ParseDuration(words.back());
    return cron.every_ ? std::optional(cron) : std::nullopt;
  }
  if (words.size() == 1 && kNamed.contains(words.front())) {
    words = Split(kNamed.at(words.front()), ' ');
  } else if (!with_seconds) {
    words.insert(words.begin(), "0");
  } else if (words.size() == kUnits - 1) {
    words.emplace_back("*");
  }
  if (words.size() != kUnits) return std::nullopt;
  for (size_t unit = 0; unit < kUnits; ++unit) {
    CronField field = kFields.at(unit);
    if (unit == kWeekdays && words[unit].find('7') != std::string::npos) field.most = 7;  // Sunday
    const auto matches = ReadCronField(words[unit], field);
    if (!matches) return std::nullopt;
    cron.matches_.at(unit) = *matches;
  }
  if (cron.matches_[kWeekdays][7]) cron.matches_[kWeekdays].set(0);
  // Cron libraries differ on whether "*/2" restricts a day field. Assuming the reading with fewer
  // runs cannot raise a false alarm.
  const auto is_set = [&](Unit unit) {
    return words[unit].find_first_of("*?") == std::string::npos;
  };
  cron.either_day_ = is_set(kDays) && is_set(kWeekdays);
  return cron;
}

// Walks through civil time to the nearest match. `step` is 1 or -1.
class Cron::Search {
 public:
  Search(const Cron& cron, absl::TimeZone zone, int step) : cron_(cron), zone_(zone), step_(step) {}

  // `from` itself may match.
  std::optional<WallTime> From(WallTime from) const {
    constexpr int kMostYears = 8;  // from one leap day to the next
    absl::CivilSecond at =
        absl::ToCivilSecond(absl::FromUnixSeconds(static_cast<int64_t>(UnixSeconds(from))), zone_);
    for (const auto year = at.year(); std::abs(at.year() - year) <= kMostYears;) {
      if (!Has(kMonths, at.month())) {
        at = Leave<absl::CivilMonth>(at);
      } else if (!HasDay(at)) {
        at = Leave<absl::CivilDay>(at);
      } else if (!Has(kHours, at.hour())) {
        at = Leave<absl::CivilHour>(at);
      } else if (!Has(kMinutes, at.minute()) || zone_.At(at).kind == Moment::SKIPPED) {
        at = Leave<absl::CivilMinute>(at);
      } else if (!Has(kSeconds, at.second())) {
        at += step_;
      } else {
        // When summer time ends and an hour repeats, take the instant that gives the later
        // deadline.
        const Moment moment = zone_.At(at);
        const absl::Time time = step_ > 0 ? moment.post : moment.pre;
        return FromUnixSeconds(static_cast<double>(absl::ToUnixSeconds(time)));
      }
    }
    return std::nullopt;
  }

 private:
  using Moment = absl::TimeZone::TimeInfo;

  bool Has(Unit unit, int value) const { return cron_.matches_.at(unit)[value]; }
  bool HasDay(absl::CivilSecond at) const {
    const bool day = Has(kDays, at.day());
    const bool weekday = Has(kWeekdays, (static_cast<int>(absl::GetWeekday(at)) + 1) % 7);
    return cron_.either_day_ ? day || weekday : day && weekday;
  }
  template <typename Span>
  absl::CivilSecond Leave(absl::CivilSecond at) const {
    return step_ > 0 ? absl::CivilSecond(Span(at) + 1) : absl::CivilSecond(Span(at)) - 1;
  }

  const Cron& cron_;
  absl::TimeZone zone_;
  int step_;
};

std::optional<WallTime> Cron::NextEnd(WallTime last) const {
  if (every_) return last + *every_;
  absl::TimeZone zone = absl::UTCTimeZone();
  // Zones lie from 14 hours ahead of UTC to 12 behind, and summer time can skip a run.
  if (!zone_.empty() && !absl::LoadTimeZone(zone_, &zone)) {
    const auto next = Search(*this, zone, 1).From(last + 14h + kSecond);
    const auto after = next ? Search(*this, zone, 1).From(*next + kSecond) : next;
    return after ? std::optional(*after + 12h) : std::nullopt;
  }
  const auto next = Search(*this, zone, 1).From(last + kSecond);
  if (!next) return std::nullopt;
  const WallTime started = Search(*this, zone, -1).From(last).value_or(last);
  return *next + std::min(last - started, kDay);
}

}  // namespace vitals
