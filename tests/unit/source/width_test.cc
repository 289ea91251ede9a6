// Hundreds of kinds against the model of a server, in simulated time, with the default timing:
// what they cost the server, and that bad neighbours do not hurt the rest.

#include <functional>

#include "exporter/source/kube/cluster_reader.h"
#include "exporter/telemetry/telemetry.h"
#include "source/model_server.h"
#include "source/quiet.h"
#include "support/catch.h"

namespace vitals::testing {
namespace {

using Verb = ModelServer::Verb;

constexpr int kInGroup = 10;

// Empty kinds, ten to a group, that one pattern reads.
class WideWorld {
 public:
  explicit WideWorld(int kinds, ModelServer::Features features = {true, true},
                     const EvidenceKind* evidence = nullptr)
      : store_({[this] { return WallTime(server.now.time_since_epoch()); },
                [this] { return server.now; }}),
        reader_(store_, Settings(evidence), 1) {
    server.features = features;
    server.latency = 0.1s;
    for (int kind = 0; kind < kinds; ++kind) {
      server.etcd.kinds.push_back(
          {Cat("g", 1000 + kind / kInGroup, ".wide.test"), Cat("kind", kind)});
    }
    reader_.Use(server);
  }

  // `done` is asked once a second. Returns whether it came true within `span`.
  bool RunUntil(Duration span, const std::function<bool()>& done) {
    for (const SteadyTime end = server.now + span; server.now < end;) {
      for (const SteadyTime look = server.now + 1s; server.now < look;) {
        server.Poll(std::min(reader_.Tick(), look - server.now));
      }
      if (done()) return true;
    }
    return false;
  }
  bool AwaitLive(int count, Duration span) {
    return RunUntil(span, [&] { return Count(Freshness::kLive) == count; });
  }

  // Counts the served kinds in this state whose number is at least `from`.
  int Count(Freshness state, int from = 0) {
    int count = 0;
    for (const auto& source : store_.Read().sources) {
      const bool meant = source.served() != nullptr && std::stoi(source.kind().substr(4)) >= from;
      count += meant && source.state == state ? 1 : 0;
    }
    return count;
  }
  // Whether any source would keep /metrics at 503.
  bool AwaitsAny() {
    return std::ranges::any_of(store_.Read().sources, [](const auto& source) {
      return source.state == Freshness::kSyncing && source.message.empty();
    });
  }
  bool LacksEvidence() { return !store_.Read().unread_evidence.empty(); }
  int64_t Asked(Verb verb) const { return server.TimesAsked(verb); }
  double RequestsPerSecond(Duration span) {
    server.asked.clear();
    RunUntil(span, [] { return false; });
    return static_cast<double>(server.asked.size()) / span.count();
  }

 private:
  static kube::ClusterSettings Settings(const EvidenceKind* evidence) {
    static const Gauge kValue("value", "Never set.");
    static constexpr Reason kFine{Health::kHealthy, "Fine"};
    kube::ClusterSettings settings;
    Collector collector{Families::Of(kValue), {}, [](const Field&, Report&) {}};
    if (evidence != nullptr) {
      settings.planner.evidence = {evidence};
      settings.options.workloads = true;
      collector.reasons = {&kFine};  // evidence is read only for a kind that is judged
    }
    settings.planner.configured.push_back(std::make_shared<const Kind>(
        Kind{.selector = Resource{"*.wide.test"}, .collectors = {collector}}));
    return settings;
  }

  const Quiet quiet_;
  std::minstd_rand random_;

 public:
  ModelServer server{random_};

 private:
  Store store_;
  kube::ClusterReader reader_;
};

TEST_CASE("500 idle kinds ask less than once a second for every 150") {
  WideWorld world(500);
  REQUIRE(world.AwaitLive(500, 10s));
  CHECK(world.Asked(Verb::kResources) == 0);
  world.RequestsPerSecond(5 * kMinute);  // until the renewals are spread out
  CHECK(world.RequestsPerSecond(5 * kMinute) < 500.0 / 150);
  CHECK(world.Asked(Verb::kList) == 0);
  CHECK(world.Count(Freshness::kLive) == 500);
}

TEST_CASE("kinds whose lists hang at start delay neither the others nor the first scrape") {
  WideWorld world(101);
  for (int kind = 0; kind < 30; ++kind) world.server.refusals[kind] = {.list = kHang};
  CHECK(world.AwaitLive(71, 5s));
  CHECK(world.AwaitsAny());
  CHECK(world.RunUntil(10s, [&] { return !world.AwaitsAny(); }));
  CHECK(world.RunUntil(25s, [&] { return world.Count(Freshness::kStale) == 30; }));
}

TEST_CASE("when half of the kinds begin to fail, the others stay live") {
  const bool http2 = GENERATE(true, false);
  const int status = GENERATE(kHang, kWebhook, 403);
  CAPTURE(http2, status);
  WideWorld world(120, {http2, true});
  REQUIRE(world.AwaitLive(120, 5s));
  for (int kind = 0; kind < 60; ++kind) world.server.refusals[kind] = {.list = status};
  CHECK_FALSE(world.RunUntil(150s, [&] { return world.Count(Freshness::kLive, 60) < 60; }));
  CHECK(world.Count(Freshness::kLive) < 120);

  // Nor do they wait behind the failing ones when all must be listed again.
  world.server.CutAll();
  world.RunUntil(45s, [] { return false; });
  world.server.CutAll();
  CHECK(world.RunUntil(10s, [&] { return world.Count(Freshness::kLive, 60) == 60; }));
}

TEST_CASE("groups that hang in discovery do not hide those after them") {
  WideWorld world(120, {true, false});
  for (const int group : {0, 1, 10, 11})
    world.server.refusals[group * kInGroup] = {.discovery = kHang};
  CHECK(world.RunUntil(15s, [&] { return !world.AwaitsAny(); }));
  CHECK(world.Count(Freshness::kLive) == 80);

  // They are asked again and again, and no round waits for that.
  world.server.etcd.kinds.push_back({"new.wide.test", "kind120"});
  CHECK(world.AwaitLive(81, 4s));
  world.server.Heal();
  CHECK(world.AwaitLive(121, 10s));
}

TEST_CASE("1,000 kinds at 100 ms a request are back within 30 s of an outage") {
  WideWorld world(1000);
  REQUIRE(world.AwaitLive(1000, 15s));
  world.server.mode = ModelServer::Mode::kDown;
  REQUIRE(world.AwaitLive(0, 10s));
  world.RunUntil(kMinute, [] { return false; });
  world.server.Heal();
  CHECK(world.AwaitLive(1000, 20s));  // less than promised, for the longest backoff
}

TEST_CASE("600 kinds at 100 ms a request stay live behind a proxy that cuts all connections") {
  WideWorld world(600, {GENERATE(true, false), true});
  REQUIRE(world.AwaitLive(600, 15s));
  for (const Duration span : {kMinute, Duration(32s), Duration(15s)}) {
    CHECK_FALSE(world.RunUntil(span, [&] { return world.Count(Freshness::kLive) < 600; }));
    world.server.CutAll();
  }
}

TEST_CASE("321 forbidden kinds ask seldom, and all follow a grant soon") {
  WideWorld world(321);
  for (int kind = 0; kind < 321; ++kind) world.server.refusals[kind] = {.list = 403};
  REQUIRE(world.RunUntil(10s, [&] { return world.Count(Freshness::kForbidden) == 321; }));
  world.RequestsPerSecond(5 * kMinute);
  CHECK(world.RequestsPerSecond(5 * kMinute) < 2);
  world.server.Heal();
  CHECK(world.AwaitLive(321, 30s));
}

TEST_CASE("an optional kind follows a grant within seconds, or minutes after a long refusal") {
  const EvidenceKind evidence{.resource = {"evidence.test", "kind1", "kind1s", true, "v1"},
                              .read = [](const Field&, FactSheet&) {}};
  WideWorld world(1, {true, true}, &evidence);
  world.server.etcd.kinds.push_back({"evidence.test", "kind1"});
  for (const Duration refusal : {Duration(), Duration(), 120 * kMinute}) {
    CAPTURE(refusal.count());
    world.server.refusals[1] = {.list = 403, .watch = 403};
    world.server.EndWatches();
    REQUIRE(world.RunUntil(5s, [&] { return world.LacksEvidence(); }));
    world.RunUntil(refusal, [] { return false; });
    world.server.Heal();
    REQUIRE(
        world.RunUntil(refusal > 0s ? 4 * kMinute : 30s, [&] { return !world.LacksEvidence(); }));
    world.RunUntil(5 * kMinute, [] { return false; });
  }
}

TEST_CASE("kinds that come and go leave no series") {
  const auto series = [] {
    for (const auto& family : telemetry::Collect()) {
      if (family.name == "kube_vitals_events_total") return family.metric.size();
    }
    return size_t{0};
  };
  WideWorld world(900);
  REQUIRE(world.AwaitLive(900, 15s));
  CHECK(series() == 2700);
  for (int kind = 1; kind < 900; ++kind) world.server.Define(kind, "");
  CHECK(world.RunUntil(15s, [&] { return series() == 3; }));
}

TEST_CASE("watches grow shorter than a proxy that cuts off silent ones allows") {
  WideWorld world(200);
  world.server.silence_cut_after = kMinute;
  REQUIRE(world.AwaitLive(200, 5s));
  CHECK_FALSE(world.RunUntil(150s, [&] { return world.Count(Freshness::kLive) < 200; }));
  CHECK(world.Asked(Verb::kList) > 200);
  world.RequestsPerSecond(3 * kMinute);
  CHECK(world.Asked(Verb::kList) == 0);
}

}  // namespace
}  // namespace vitals::testing
