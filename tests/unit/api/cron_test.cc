#include "collectors/api/cron.h"

#include "base/result.h"
#include "support/catch.h"

namespace vitals {
namespace {

std::string NextEnd(const char* text, const char* last, bool with_seconds = false) {
  const auto cron = Cron::Parse(text, with_seconds);
  if (!cron) return "refused";
  const auto end = cron->NextEnd(ParseTime(last).value());
  return end ? FormatTime(*end) : "never";
}

constexpr const char* kThursday = "2026-01-15T02:05:00Z";

TEST_CASE("the next run ends as long after its start as the last") {
  const auto [text, end] = GENERATE(table<const char*, const char*>({
      {"0 2 * * *", "2026-01-16T02:05:00Z"},
      {" 0\t2  * * ? ", "2026-01-16T02:05:00Z"},
      {"*/20 * * * *", "2026-01-15T02:25:00Z"},
      {"0 2/6 * * *", "2026-01-15T08:05:00Z"},
      {"0 2 * * MON-thu", "2026-01-19T02:05:00Z"},
      {"0 2 * * 4,7", "2026-01-18T02:05:00Z"},
      {"0 2 15 jan,Jul *", "2026-07-15T02:05:00Z"},
      {"0 2 15 * 6", "2026-01-17T02:05:00Z"},   // either day will do
      {"0 2 */2 * 4", "2026-01-29T02:05:00Z"},  // both must match
      {"0 2 29 2 *", "2028-03-01T02:00:00Z"},   // the last was long after its time
      {"0 2 30 2 *", "never"},
      {"@daily", "2026-01-16T02:05:00Z"},
      {"@weekly", "2026-01-19T00:00:00Z"},
      {"@every 1h30m", "2026-01-15T03:35:00Z"},
      {"CRON_TZ=Asia/Tokyo 0 11 * * 1-4", "2026-01-19T02:05:00Z"},
      {"TZ=America/New_York 0 21 * * 3,5", "2026-01-17T02:05:00Z"},
  }));
  CAPTURE(text);
  CHECK(NextEnd(text, kThursday) == end);
}

TEST_CASE("seconds come first where the operator has them") {
  CHECK(NextEnd("30 0 2 * * 4", kThursday, true) == "2026-01-22T02:05:00Z");
  CHECK(NextEnd("0 2 * * *", kThursday, true) == "2026-01-15T03:05:00Z");
  CHECK(NextEnd("@daily", kThursday, true) == "2026-01-16T02:05:00Z");
}

TEST_CASE("a time that summer skips is no run, and one that comes twice counts late") {
  const char* berlin = "CRON_TZ=Europe/Berlin 30 2 * * *";
  CHECK(NextEnd(berlin, "2026-03-28T01:30:00Z") == "2026-03-30T00:30:00Z");
  CHECK(NextEnd(berlin, "2026-10-24T00:30:00Z") == "2026-10-25T01:30:00Z");
}

TEST_CASE("without its zone, a schedule is never due sooner than in any zone") {
  // Each with its first run in March, in hours of local time.
  const std::pair<std::string, double> schedules[] = {
      {"30 2 * * *", 2.5}, {"0 23 * * 1-5", 47}, {"0 0 1 * *", 0}, {"15 * * * *", 0.25}};
  const std::pair<std::string, double> zones[] = {
      {"Pacific/Kiritimati", 14}, {"Europe/Berlin", 1}, {"Etc/GMT+12", -12}};
  for (const auto& [times, first] : schedules) {
    const Cron unknown = Cron::Parse(Cat("TZ=No/Such ", times), false).value();
    for (const auto& [zone, ahead] : zones) {
      const Cron known = Cron::Parse(Cat("TZ=", zone, " ", times), false).value();
      WallTime last = ParseTime("2026-03-01T00:00:00Z").value() + (first - ahead) * kHour;
      for (int run = 0; run < 60; ++run) {
        const WallTime next = known.NextEnd(last).value();
        CAPTURE(times, zone, FormatTime(last));
        REQUIRE(unknown.NextEnd(last).value() >= next);
        last = next;
      }
    }
  }
}

TEST_CASE("what is no cron expression is refused") {
  for (const char* text :
       {"", "* * * *", "0 0 2 * * *", "60 * * * *", "* * 0 * *", "5-1 * * * *", "*/0 * * * *",
        ", * * * *", "*/99999999999 * * * *", "0 2 L * *", "@every", "@every soon", "@often",
        "TZ=UTC", "TZ=../../x 0 2 * * *", "TZ=/x 0 2 * * *", "TZ=file:x 0 2 * * *"}) {
    CAPTURE(text);
    CHECK(NextEnd(text, kThursday) == "refused");
  }
}

}  // namespace
}  // namespace vitals
