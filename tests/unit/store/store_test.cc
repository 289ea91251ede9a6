#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include <map>
#include <random>

#include "base/limits.h"
#include "exporter/collect/label_text.h"
#include "exporter/collect/shard.h"
#include "exporter/source/list_scope.h"
#include "support/catch.h"
#include "support/fleet.h"
#include "support/things.h"

namespace vitals {
namespace {

using namespace std::string_literals;
using namespace testing;

std::pair<std::string, double> VerdictAt(Fleet& fleet, double now) {
  const auto verdict = fleet.Verdicts(At(now)).at(0);
  return {verdict.reason, UnixSeconds(verdict.since)};
}

std::pair<std::string, double> Since(const char* reason, double since) { return {reason, since}; }

// Series to value. Only the two writers' spelling of numbers may differ.
std::map<std::string, double> SeriesOf(const std::string& text) {
  std::map<std::string, double> series;
  for (const std::string& line : Split(text, '\n')) {
    const size_t space = line.starts_with('#') ? line.size() : line.rfind(' ');
    const double value = line.starts_with('#') ? 0 : std::strtod(line.c_str() + space, nullptr);
    REQUIRE(series.emplace(line.substr(0, space), value).second);
  }
  return series;
}

TEST_CASE("a deadline passes with no event, and dates the verdict") {
  Fleet fleet(Things());
  fleet.Put(Thing(R"("due":500)"), At(100));
  CHECK(VerdictAt(fleet, 499) == Since("Fine", 100));
  CHECK(VerdictAt(fleet, 600) == Since("Late", 500));
  fleet.Put(Thing(R"("due":550)"), At(700));
  CHECK(VerdictAt(fleet, 800) == Since("Late", 500));
  fleet.Put(Thing(R"("due":5000)"), At(900));
  CHECK(VerdictAt(fleet, 950) == Since("Fine", 900));
}

TEST_CASE("a flash is counted, and holds until there is progress") {
  Fleet fleet(Things());
  const std::string breaks = R"(kube_vitals_thing_breaks_total{name="a",namespace="n"})";
  WallTime now = At(0);
  for (const char* broken : {"false", "true", "true", "false", "true", "false"}) {
    fleet.Put(Thing(Cat(R"("phase":"Busy","broken":)", broken)), now += 10s);
  }
  CHECK(VerdictAt(fleet, 80) == Since("Broken", 20));
  CHECK(fleet.Verdicts(At(80)).at(0).message == "Broken for 1m. Now Busy: Busy.");
  CHECK(SeriesOf(fleet.Metrics(At(80))).at(breaks) == 2);

  SECTION("a repair") {
    fleet.Put(Thing(R"("phase":"Busy","repaired":90)"), At(90));
    CHECK(VerdictAt(fleet, 95) == Since("Busy", 90));
    CHECK(SeriesOf(fleet.Metrics(At(95))).at(breaks) == 2);
  }
  SECTION("another object of the same name") {
    fleet.Put(Thing("", "a", "2"), At(90));
    CHECK(VerdictAt(fleet, 95) == Since("Fine", 90));
    CHECK(SeriesOf(fleet.Metrics(At(95))).at(breaks) == 0);
  }
}

TEST_CASE("a state must hold without a break") {
  Fleet fleet(Things());
  fleet.Put(Thing(R"("waitsFor":"x","phase":"On")"), At(0));
  fleet.Put(Thing(R"("waitsFor":"y","phase":"Off")"), At(50));
  fleet.Put(Thing(R"("waitsFor":"y","phase":"Off")"), At(120));
  CHECK(VerdictAt(fleet, 149) == Since("Fine", 0));
  CHECK(VerdictAt(fleet, 150) == Since("Late", 150));
  CHECK(SeriesOf(fleet.Metrics(At(150)))
            .at(R"(kube_vitals_thing_phase_since_timestamp_seconds{name="a",namespace="n"})") ==
        50);
}

TEST_CASE("while a feed is blind, nothing is healthy and nothing recovers") {
  WallTime now = At(100);
  Store store({[&] { return now; }, [&] { return SteadyTime(now.time_since_epoch()); }});
  const auto schema = Things().Plan({{"example.com", "Thing"}, {"v1"}}, {}).value().at(0);
  const ObjectList::Scope scope = ListScope(schema, {}, "server");
  const auto feed = store.NewFeed(scope);
  store.Publish("", {{{.subject = schema->resource}, {feed}}});
  const auto reasons = [&] {
    const Snapshot snapshot = store.Read();
    Strings all{std::string(Name(snapshot.sources.at(0).state))};
    snapshot.ForEachRow([&](const Row& row) { all.emplace_back(row.reason); });
    return Join(all, " ");
  };

  feed->BeginList(scope);
  Document document;
  feed->Put({document, *document.Parse(Thing(R"("beat":100,"broken":true)", "a"))});
  feed->Put({document, *document.Parse(Thing(R"("beat":100,"due":500)", "b"))});
  CHECK(reasons() == "syncing");
  feed->EndList();
  feed->Confirm(1000s);

  now = At(600);
  SECTION("a poll judges heartbeats as of its own time") { CHECK(reasons() == "live Broken Late"); }
  SECTION("a watch judges them as of now") {
    feed->Follow();
    CHECK(reasons() == "live Broken Silent");
  }
  SECTION("a failure") {
    feed->Follow();
    feed->Fail(Freshness::kForbidden, "no");
    CHECK(reasons() == "forbidden Broken SourceStale");
  }
  SECTION("a writer that is stuck") {
    now = At(1101);
    CHECK(reasons() == "stale Broken SourceStale");
  }
}

TEST_CASE("a table is a sorted map, and its views never change") {
  const auto named = [](const std::string& name, uint64_t uid) {
    Record::Parts parts;
    parts.SetKey(uid, {"", name}, name.size());
    parts.samples.push_back({.family = static_cast<uint32_t>(uid / 100)});
    return Entry{Record(parts)};
  };
  using Rows = std::vector<std::pair<std::string, uint64_t>>;
  std::mt19937 random(3);
  Table table;
  std::map<std::string, uint64_t> model;
  std::vector<std::pair<Table::View, Rows>> views;
  for (uint64_t step = 0; step < 12'000; ++step) {
    // Keys come in order at first, as in a list. Then the table grows, and then it shrinks.
    const std::string name = std::to_string(1000 + (step < 300 ? step : random() % 900));
    if (step >= 300 && random() % 10 < (step < 6000 ? 2U : 9U)) {
      table.Remove({"", name});
      model.erase(name);
    } else {
      table.Put(named(name, step));
      model[name] = step;
    }
    if ((table.Find({"", name}) != nullptr) != model.contains(name) || table.size() != model.size())
      FAIL(step);
    if (step % 500 == 299) views.emplace_back(table.Share(), Rows(model.begin(), model.end()));
  }
  for (const auto& [view, expected] : views) {
    Rows rows;
    for (const auto& page : view) {
      for (const Entry& entry : page->entries) {
        const Record& record = entry.record;
        rows.emplace_back(record.key().name, record.header().uid);
        if (!page->MayHave(record.samples()[0].family)) FAIL(record.key().name);
      }
    }
    CHECK((rows == expected));
  }
}

// A scrape in prometheus-cpp's terms.
class FamilyBuilder : public SeriesSink {
 public:
  void Begin(const Family& family) override {
    const bool counter = family.type == Family::Type::kEntries;
    families.push_back({family.name, family.help,
                        counter ? prometheus::MetricType::Counter : prometheus::MetricType::Gauge});
  }

  void Add(const SeriesLabels& labels, double value) override {
    prometheus::ClientMetric& metric = families.back().metric.emplace_back();
    for (auto& [name, text] : ParseLabels(labels.Joined())) metric.label.push_back({name, text});
    metric.counter.value = metric.gauge.value = value;
  }

  std::vector<prometheus::MetricFamily> families;
};

TEST_CASE("the streamed scrape equals prometheus-cpp's, and holds what went in") {
  std::mt19937 random(4);
  const Strings pieces = {"a", "\\", "\"", "\n", "n", "\t", ",", "=", "}", "µ", "\0"s, "=\"\","};
  const auto text = [&] {
    std::string made;
    for (auto n = random() % 4; n > 0; --n) made += pieces[random() % pieces.size()];
    return made;
  };
  Fleet fleet(Things());
  std::map<std::pair<std::string, std::string>, double> given;  // by name and colour
  for (int object = 0; object < 300; ++object) {
    const std::string name = Cat(object, text());
    Strings sizes;
    for (auto n = random() % 5; n > 0; --n) {
      const std::string colour = text();
      const std::string value =
          Cat(random() % 2 ? "-" : "", random() % 100'000 + 1, "e", int(random() % 50) - 25);
      given.try_emplace({name, colour}, std::stod(value));
      sizes.push_back(Cat(R"({"colour":)", JsonString(colour), R"(,"value":)", value, "}"));
    }
    fleet.Put(Thing(Cat(R"("phase":"On","sizes":[)", Join(sizes, ","), "]"), name), At(1));
  }

  FamilyBuilder builder;
  for (Scrape scrape(fleet.Read(At(2)), {}); scrape.Next(builder);) {
  }
  auto& families = builder.families;
  std::erase_if(families, [](const auto& family) { return family.metric.empty(); });
  const auto theirs = SeriesOf(prometheus::TextSerializer().Serialize(families));
  const auto ours = SeriesOf(fleet.Metrics(At(2)));
  CHECK(std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), [](auto& a, auto& b) {
    return a.first == b.first && a.second == Approx(b.second).epsilon(1e-14);
  }));

  decltype(given) served;
  for (const auto& family : families) {
    if (family.name != kSize.name) continue;
    for (const auto& metric : family.metric) {
      served[{metric.label.at(1).value, metric.label.at(0).value}] = metric.gauge.value;
    }
  }
  CHECK((served == given));
}

TEST_CASE("names cut to the same prefix give one series") {
  Fleet fleet(Things(3));
  fleet.Put(Thing("", "abcSECRET"), At(1));
  fleet.Put(Thing("", "abcHIDDEN"), At(1));
  const std::string text = fleet.Metrics(At(1));
  CHECK(SeriesOf(text).contains(R"(kube_vitals_thing_breaks_total{name="abc",namespace="n"})"));
  CHECK_THAT(text, !Catch::Contains("SECRET") && !Catch::Contains("HIDDEN"));
  CHECK(fleet.Verdicts(At(1)).size() == 2);
}

TEST_CASE("a metric past a limit costs that metric alone") {
  Fleet fleet(Things());
  const std::string colour(limits::kLabelBytes + 1, 'x');
  Strings sizes = {Cat(R"({"value":1,"colour":")", colour, R"("})")};
  SECTION("a long label") {}
  SECTION("too many series") {
    sizes.clear();
    while (sizes.size() < limits::kSeriesPerObject) {
      sizes.push_back(Cat(R"({"value":1,"colour":")", sizes.size(), R"("})"));
    }
  }
  fleet.Put(Thing(Cat(R"("broken":true,"sizes":[{"value":1},)", Join(sizes, ","), "]")), At(1));
  CHECK(fleet.Verdicts(At(1)).at(0).reason == "Broken");
  CHECK_THAT(fleet.Metrics(At(1)),
             !Catch::Contains("thing_size") && Catch::Contains("thing_phase"));
}

TEST_CASE("shards are even, and one more moves objects only to itself") {
  CHECK(StableHash("a") == 0xaf63dc4c8601ec8c);  // FNV's own test vector
  std::vector<int> sizes(5);
  int moved_elsewhere = 0;
  for (int i = 0; i < 5000; ++i) {
    const uint64_t hash = StableHash(Cat("uid-", i));
    const int shard = ShardOf(hash, 5);
    ++sizes.at(shard);
    if (shard != 4 && shard != ShardOf(hash, 4)) ++moved_elsewhere;
  }
  CHECK(moved_elsewhere == 0);
  for (const int size : sizes) CHECK(size == Approx(1000).margin(100));
}

}  // namespace
}  // namespace vitals
