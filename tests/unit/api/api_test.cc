#include <absl/strings/str_format.h>

#include <cmath>
#include <ctime>
#include <random>

#include "base/limits.h"
#include "collectors/api/field.h"
#include "collectors/api/label_selector.h"
#include "collectors/api/lifecycle.h"
#include "support/catch.h"

namespace vitals {
namespace {

using namespace std::string_literals;

TEST_CASE("any moment in any zone reads as the C library reckons it") {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const time_t moment = std::uniform_int_distribution<time_t>(0, 8'000'000'000)(random);
    const int zone = std::uniform_int_distribution(-14 * 60, 14 * 60)(random);
    const time_t local = moment + time_t{zone} * 60;
    std::tm parts{};
    std::string text(19, ' ');
    strftime(text.data(), 20, "%Y-%m-%dT%H:%M:%S", gmtime_r(&local, &parts));
    const std::string fraction = std::to_string(random()).substr(0, random() % 10);
    text += fraction.empty() ? "" : "." + fraction;
    text += absl::StrFormat("%c%02d:%02d", zone < 0 ? '-' : '+', std::abs(zone) / 60,
                            std::abs(zone) % 60);

    CAPTURE(text);
    const auto parsed = ParseTime(text);
    REQUIRE(parsed);
    REQUIRE(UnixSeconds(*parsed) - static_cast<double>(moment) ==
            Approx(std::stod("0." + fraction)).margin(1e-5));
    REQUIRE(ParseTime(FormatTime(*parsed)) == FromUnixSeconds(static_cast<double>(moment)));
  }
  CHECK(FormatTime(*ParseTime("2026-01-15T11:59:59.999999999Z")) == "2026-01-15T11:59:59Z");
  CHECK(FormatTime(FromUnixSeconds(1e300)) == "9999-12-31T23:59:59Z");
}

TEST_CASE("only RFC 3339 is a time") {
  for (const char* text :
       {"", "2026-01-15", "2026-01-15 12:00:00Z", "2026-01-15t12:00:00z", "2026-01-15T12:00:00",
        "2026-02-30T12:00:00Z", "2026-01-15T25:00:00Z", "2026-01-15T12:00:00.Z", "infinite-future",
        " 2026-01-15T12:00:00Z", "2026-01-15T12:00:00+0100", "2026-01-15T12:00:00Z UTC"}) {
    CAPTURE(text);
    CHECK_FALSE(ParseTime(text));
  }
}

TEST_CASE("a duration is the sum of its terms") {
  const std::vector<std::pair<std::string, double>> units = {
      {"ns", 1e-9}, {"us", 1e-6}, {"\u00B5s", 1e-6}, {"\u03BCs", 1e-6}, {"ms", 1e-3},
      {"s", 1},     {"m", 60},    {"h", 3600},       {"d", 86400}};
  std::mt19937 random(2);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    double sum = 0;
    for (auto terms = random() % 4 + 1; terms > 0; --terms) {
      const auto& [name, seconds] = units[random() % units.size()];
      const double number = static_cast<double>(random() % 1'000'000) / 1000;
      text += absl::StrFormat("%.3f%s", number, name);
      sum += number * seconds;
    }
    CAPTURE(text);
    REQUIRE(ParseDuration(text).value_or(-1s).count() == Approx(sum).epsilon(1e-12));

    // What is written for people reads back, short of the third unit.
    const auto whole = static_cast<Duration>(random() % 10'000'000);
    REQUIRE(ParseDuration(FormatDuration(whole)).value_or(-1s).count() ==
            Approx(whole.count()).epsilon(1.0 / 48));
  }
  CHECK(ParseDuration("90") == 90s);
  CHECK(ParseDuration("812.406µs") == Duration(0.000812406));
  CHECK(FormatDuration(26 * kHour) == "26h");
  for (const char* text : {"", "-5s", "1h30", "5 s", "1e3s", "1w", "s", ".", "inf", "1H"}) {
    CAPTURE(text);
    CHECK_FALSE(ParseDuration(text));
  }
}

TEST_CASE("null and missing are empty, and only a wrong type is unreadable") {
  Document document;
  const Field root = *document.Parse(
      R"({"spec": 7, "status": {"slots": null, "max": "5", "list": [{"at": "soon"}, {"at": 1}]}})");
  CHECK_FALSE(root["status"]["slots"].AsNumber());
  CHECK_FALSE(root["none"]["deeper"].AsText());
  CHECK_FALSE(root.Quiet()["status"]["max"].AsBool());
  CHECK(document.TakeUnreadable(root).empty());

  CHECK_FALSE(root["spec"]["size"]);
  CHECK_FALSE(root["status"]["max"].AsNumber());
  for (const Field& item : root["status"]["list"].Items()) CHECK_FALSE(item["at"].AsTime());
  CHECK(document.TakeUnreadable(root) == Strings{"spec", "status.max", "status.list[].at"});
  CHECK(document.TakeUnreadable(root).empty());
}

TEST_CASE("one spoilt field costs no other") {
  Document document;
  const Field root = *document.Parse(
      "{\"huge\": 1e999, \"wide\": 123456789012345678901234567890, \"exact\": 9007199254740993,"
      " \"text\": \"\\ud800 \\ud83d\\ude01 \xFF \\u0000\0\", \"quoted\": \"1e999\"}"s);
  CHECK_FALSE(root["huge"].AsNumber());
  CHECK(root["wide"].AsNumber() == 1.2345678901234568e29);
  CHECK(root["exact"].AsExactInteger() == 9007199254740993);
  CHECK(root["text"].TextOr() == "\uFFFD \U0001F601 \uFFFD \0\0"s);
  CHECK(root["quoted"].TextOr() == "1e999");
  CHECK(document.TakeUnreadable(root) == Strings{"huge"});
}

TEST_CASE("JSON that is refused is not quoted") {
  Document document;
  const auto nested = [](size_t depth) {
    return std::string(depth, '[') + "1" + std::string(depth, ']');
  };
  CHECK(document.Parse(nested(limits::kNesting)));
  CHECK(document.Parse(nested(limits::kNesting + 1)).error() == "nested deeper than 256 levels");
  CHECK(document.Parse(R"({"token": CANARY})").error() == "not valid JSON");
  CHECK(document.Parse("").error() == "not valid JSON");
}

TEST_CASE("applying a manifest with an empty status is no sign of the operator") {
  const char* const owned = GENERATE("{}", R"({".": {}})");
  Document document;
  const Field object = *document.Parse(Cat(R"({"metadata": {"managedFields": [
      {"manager": "operator", "time": "2026-01-15T10:00:00Z",
       "fieldsV1": {"f:status": {".": {}, "f:phase": {}}}},
      {"manager": "helm", "time": "2026-01-15T11:00:00Z",
       "fieldsV1": {"f:spec": {}, "f:status": )",
                                           owned, "}}]}}"));
  CHECK(LastStatusWrite(object, WallTime::max()) == ParseTime("2026-01-15T10:00:00Z"));
}

TEST_CASE("label selectors match as Kubernetes' do") {
  Document document;
  const Field labels = *document.Parse(R"({"app": "web", "example.com/tier": "", "rank": "5"})");
  const auto matches = [&](const char* text) {
    return LabelSelector::Parse(text).value().Matches(labels);
  };
  for (const char* text : {"", "app", "!db", "app=web", "app == web", "db!=x",
                           "example.com/tier=", "app in (db, web),rank>4", "db notin (a)"}) {
    CAPTURE(text);
    CHECK(matches(text));
  }
  for (const char* text :
       {"db", "!app", "app=Web", "app!=web", "db=", "app,rank<5", "app notin (web)"}) {
    CAPTURE(text);
    CHECK_FALSE(matches(text));
  }
  for (const char* text : {"app=web,", "=web", "!app=web", "app in web", "a b", "rank>x", "a==="}) {
    CAPTURE(text);
    CHECK_FALSE(LabelSelector::Parse(text));
  }
}

}  // namespace
}  // namespace vitals
