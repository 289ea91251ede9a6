// The list-and-watch state machine against a model of a server, with the default timing.
// `test-source '[long]'` runs the random breaks on many more seeds.

#include <functional>

#include "source/model_world.h"
#include "support/catch.h"

namespace vitals::testing {
namespace {

using Mode = ModelServer::Mode;
using Verb = ModelServer::Verb;
using Refusals = ModelServer::Refusals;

constexpr int kKinds = ModelWorld::kKinds;
constexpr Duration kRecovery = 30s;

// Makes the calling test run twice: against a modern server, and against an old one.
ModelServer::Features EitherServer() {
  const bool modern = GENERATE(true, false);
  UNSCOPED_INFO((modern ? "HTTP/2 and aggregated discovery" : "HTTP/1.1 and legacy discovery"));
  return {modern, modern};
}

void RequireFresh(ModelWorld& world, Duration within) {
  const bool fresh = world.RunUntil(within, [&] { return world.EqualsFreshList(); });
  INFO((fresh ? "" : world.Describe()));
  REQUIRE(fresh);
}

// Changes every kind twice, so that a reader that is stuck cannot pass by luck.
void RequireRecovery(ModelWorld& world) {
  for (int round = 0; round < 2; ++round) {
    for (int kind = 0; kind < kKinds; ++kind) world.Touch(kind);
    RequireFresh(world, kRecovery);
  }
}

template <typename Value>
Value OneOf(ModelWorld& world, std::initializer_list<Value> values) {
  return values.begin()[world.Below(static_cast<int>(values.size()))];
}

void ReloadAtRandom(ModelWorld& world) {
  world.Reload([&](kube::ClusterSettings& settings) {
    switch (world.Below(6)) {
      case 0:
        settings.cluster.scope.namespaces = OneOf<Strings>(world, {{}, {}, {"a"}, {"a", "b"}});
        break;
      case 1:
        settings.cluster.scope.selector = OneOf(world, {"", "labelled"});
        break;
      case 2:
        settings.options.thresholds["progress"] += 1s;
        break;
      case 3:
        settings.timing.poll = OneOf(world, {0s, 0s, 0s, 20s});
        break;
      case 4: {  // an entry is edited, so that its kind has other collectors
        auto& entry = settings.planner.configured[world.Below(kKinds)];
        Kind edited = *entry;
        ++edited.fingerprint;
        entry = std::make_shared<const Kind>(std::move(edited));
        break;
      }
      default:  // the file was only touched
        break;
    }
  });
}

void Restore(ModelWorld& world, const ModelServer::Etcd& backup) {
  ModelServer& server = world.server();
  server.mode = Mode::kDown;
  world.Run(15s);
  server.etcd = backup;
  world.NoteTruth();
  // Others may write past the old revision before the reader is back.
  if (world.Below(2) == 0) server.etcd.revision += 1000;
  server.mode = Mode::kUp;
}

void ChurnAll(ModelWorld& world) {
  for (int kind = 0; kind < kKinds; ++kind) world.Churn(kind);
}

void BreakAtRandom(ModelWorld& world, const ModelServer::Etcd& backup) {
  ModelServer& server = world.server();
  const int kind = world.Below(kKinds);
  switch (world.Below(17)) {
    case 0:
      server.CutAll();
      break;
    case 1:
      for (int each = 0; each < kKinds; ++each) server.Compact(each);
      server.EndWatches();
      break;
    case 2:
      server.mode = OneOf(
          world, {Mode::kDown, Mode::kCutting, Mode::kFrozen, Mode::kBlackHole, Mode::kEtcdFrozen});
      break;
    case 3:
      server.refuse_all = OneOf(world, {0, 401, 429, 502, 503});
      break;
    case 4:
      server.refusals[kind] = OneOf<Refusals>(world, {{.list = 403, .watch = 403},
                                                      {.list = 404, .watch = 404},
                                                      {.list = 429},
                                                      {.list = kHang},
                                                      {.list = kWebhook, .watch = 429},
                                                      {.next_page = 410},
                                                      {.next_page = 429},
                                                      {.watch = 403},
                                                      {.watch = 429},
                                                      {.watch = 410},
                                                      {.watch = kHang},
                                                      {.in_watch = 200},
                                                      {.in_watch = 410},
                                                      {.in_watch = 500},
                                                      {.discovery = 503},
                                                      {.discovery = 429},
                                                      {.discovery = kHang}});
      if (world.Below(2) == 0) server.EndWatches();
      break;
    case 5:
      server.Define(kind, "");
      world.NoteTruth();
      if (world.Below(2) == 0) server.Define(kind, "v1");
      break;
    case 6:
      server.Define(kind, OneOf(world, {"v1", "v2"}));
      break;
    case 7:
      server.KillWatchOf(kind);
      break;
    case 8:
      if (world.Below(3) == 0) Restore(world, backup);
      break;
    case 9:
    case 10:
      ReloadAtRandom(world);
      break;
    case 11:
    case 12:
      server.Heal();
      server.CutAll();
      break;
    case 13:
      world.SetCost(kind, OneOf(world, {5ms, 300ms}));
      world.Touch(kind, 30);
      break;
    default:
      server.accidents.push_back(static_cast<ModelServer::Accident>(world.Below(7)));
  }
}

void BreakAndRecover(unsigned seed, bool http2, int bursts) {
  CAPTURE(seed, http2);
  ModelWorld world(seed, {http2, seed % 2 == 0});
  ModelServer& server = world.server();
  for (int burst = 0; burst < bursts; ++burst) {
    CAPTURE(burst);
    const ModelServer::Etcd backup = server.etcd;
    for (int i = 0; i < 20; ++i) {
      world.Churn(world.Below(kKinds));
      BreakAtRandom(world, backup);
      world.Churn(world.Below(kKinds));
      world.Run(kSecond *
                OneOf(world, {0.0, 0.01, 0.03, 0.1, 0.3, 0.6, 1.0, 3.0, world.Below(3) * 25.0}));
    }
    server.Heal();
    for (int kind = 0; kind < kKinds; ++kind) world.SetCost(kind, 0s);
    REQUIRE(world.RunUntil(ModelWorld::kLongestBlind, [&] { return !server.HasDeadConnection(); }));
    RequireRecovery(world);
    world.ForgetExcuses();
  }
}

TEST_CASE("after any breaks the store equals a fresh list") {
  const bool http2 = GENERATE(true, false);
  BreakAndRecover(GENERATE(range(1U, 15U)), http2, 4);
}

TEST_CASE("after many more breaks the store equals a fresh list", "[.long]") {
  const unsigned seed = GENERATE(range(15U, 1015U));
  BreakAndRecover(seed, seed % 4 < 2, 4);
}

struct Fault {
  const char* name;
  std::function<void(ModelServer&)> provoke;
  int kinds;  // it affects this many of the first kinds, and must not touch the others
  Freshness shows_as;
  Duration within;
};

Fault OfServer(const char* name, Mode mode, Duration within) {
  return {name, [=](ModelServer& server) { server.mode = mode; }, kKinds, Freshness::kStale,
          within};
}

Fault OfAll(const char* name, int status, Freshness shows_as, Duration within) {
  return {name, [=](ModelServer& server) { server.refuse_all = status; }, kKinds, shows_as, within};
}

Fault OfGroup(const char* name, Refusals refusals, Freshness shows_as) {
  const auto provoke = [=](ModelServer& server) {
    for (int kind = 0; kind < 3; ++kind) {
      server.refusals[kind] = refusals;
      server.Compact(kind);
    }
    server.EndWatches();
  };
  return {name, provoke, 3, shows_as, 45s};
}

TEST_CASE("a lasting fault shows in time, is borne politely, and is over soon after its end") {
  const Fault fault = GENERATE(
      OfServer("refused", Mode::kDown, 10s), OfServer("frozen", Mode::kFrozen, 45s),
      OfServer("dead relay", Mode::kBlackHole, 45s),
      OfServer("frozen etcd", Mode::kEtcdFrozen, 45s),
      OfServer("every request cut", Mode::kCutting, 10s), OfAll("502", 502, Freshness::kStale, 45s),
      OfAll("logged out", 401, Freshness::kForbidden, 10s),
      OfAll("throttled", 429, Freshness::kStale, 45s), OfAll("503", 503, Freshness::kStale, 45s),
      OfGroup("no rights", {.list = 403, .watch = 403}, Freshness::kForbidden),
      OfGroup("webhook down", {.list = kWebhook, .watch = 429}, Freshness::kStale),
      OfGroup("webhook hangs", {.list = kHang, .watch = kHang}, Freshness::kStale),
      OfGroup("404 yet discovered", {.list = 404, .watch = 404}, Freshness::kStale),
      OfGroup("no right to watch", {.watch = 403}, Freshness::kLive),
      OfGroup("watches throttled", {.watch = 429}, Freshness::kLive),
      OfGroup("watches expire", {.in_watch = 410}, Freshness::kLive),
      OfGroup("watches end at once", {.in_watch = 200}, Freshness::kLive),
      OfGroup("discovery hangs", {.discovery = kHang}, Freshness::kLive));
  CAPTURE(fault.name);
  ModelWorld world(1, EitherServer());
  ModelServer& server = world.server();
  RequireFresh(world, 2s);
  world.Run(kSecond * world.Below(30));

  const auto all_are = [&](int from, int to, Freshness state) {
    while (from < to && world.StateOf(from) == state) ++from;
    return from == to;
  };
  const auto shows = [&] { return all_are(0, fault.kinds, fault.shows_as); };
  const auto spreads = [&] { return !all_are(fault.kinds, kKinds, Freshness::kLive); };
  fault.provoke(server);
  REQUIRE(world.RunUntil(fault.within, [&] { return shows() || spreads(); }));
  const auto wavers = [&] { return !shows() || spreads(); };
  CHECK_FALSE(world.RunUntil(40s, wavers));

  server.asked.clear();
  CHECK_FALSE(world.RunUntil(kMinute, wavers));
  for (int kind = 0; kind < kKinds; ++kind) {
    CHECK(std::count_if(server.asked.begin(), server.asked.end(), [&](const auto& asked) {
            return asked.kind == kind && asked.verb != Verb::kNextPage;
          }) <= 13);
  }
  CHECK(server.asked.size() <= 150);

  server.Heal();
  RequireRecovery(world);
}

TEST_CASE("a quiet watch is not stale, and is not listed again") {
  ModelWorld world(1, EitherServer());
  RequireFresh(world, 2s);
  auto& asked = world.server().asked;
  asked.clear();
  CHECK_FALSE(world.RunUntil(10 * kMinute, [&] { return !world.EqualsFreshList(); }));
  CHECK(std::none_of(asked.begin(), asked.end(), [](auto one) { return one.verb == Verb::kList; }));
}

bool AnyNotLive(const ModelWorld& world) {
  for (int kind = 0; kind < kKinds; ++kind) {
    if (world.StateOf(kind) != Freshness::kLive) return true;
  }
  return false;
}

TEST_CASE("every kind stays live through cuts, whatever is under way") {
  ModelWorld world(GENERATE(range(1U, 4U)), EitherServer());
  ModelServer& server = world.server();
  RequireFresh(world, 2s);
  for (int round = 0; round < 12; ++round) {
    CAPTURE(round);
    ChurnAll(world);
    if (world.Below(2) == 0) server.Compact(world.Below(kKinds));
    server.CutAll();
    server.cut_next = {Verb::kGroups, Verb::kResources, Verb::kList, Verb::kNextPage, Verb::kProbe};
    const Duration span = kSecond * OneOf(world, {8, 20, 33, 60});
    REQUIRE_FALSE(world.RunUntil(span, [&] { return AnyNotLive(world); }));
    REQUIRE(world.EqualsFreshList());
  }
}

TEST_CASE("a kind that has had an event is not listed again after a cut") {
  ModelWorld world(1, EitherServer());
  ModelServer& server = world.server();
  world.Reload([](auto& settings) { settings.timing.relist = 10 * kMinute; });
  world.Run(2s);
  RequireRecovery(world);
  server.asked.clear();
  for (int minute = 0; minute < 15; ++minute) {
    if (minute < 3) ChurnAll(world);  // the last of these must outlast the routine list
    server.CutAll();
    REQUIRE_FALSE(world.RunUntil(kMinute, [&] { return AnyNotLive(world); }));
    REQUIRE(world.EqualsFreshList());
  }
  CHECK(server.TimesAsked(Verb::kList) == kKinds);
}

TEST_CASE("an etcd that is restored behind a cut is noticed, however far it has run since") {
  const unsigned seed = GENERATE(range(1U, 6U));
  CAPTURE(seed);
  ModelWorld world(seed, EitherServer());
  ModelServer& server = world.server();
  world.Reload([](auto& settings) { settings.timing.relist = kMinute; });
  const auto write = [&] {
    for (int writes = world.Below(12); writes > 0; --writes) world.Churn(world.Below(kKinds));
  };
  for (int round = 0; round < 4; ++round) {
    CAPTURE(round);
    write();
    const ModelServer::Etcd backup = server.etcd;
    for (int step = 0; step < 2; ++step) {
      world.Run(kSecond * OneOf(world, {2, 7, 70}));
      write();
    }
    // Between two watches there is no connection to cut.
    REQUIRE(world.RunUntil(
        5s, [&] { return world.EqualsFreshList() && server.InFlight(Verb::kWatch) == kKinds; }));
    server.CutAll();
    server.etcd = backup;
    world.NoteTruth();
    for (int again = world.Below(4); again > 0; --again) write();
    RequireFresh(world, 3s);
  }
}

TEST_CASE("a restore is noticed if it undoes a change that only the routine list had shown") {
  const bool deleted = GENERATE(false, true);
  CAPTURE(deleted);
  ModelWorld world(1, EitherServer());
  ModelServer& server = world.server();
  world.Reload([](auto& settings) { settings.timing.relist = kMinute; });
  world.Run(2s);
  RequireRecovery(world);
  const ModelServer::Etcd backup = server.etcd;

  server.asked.clear();
  const auto is_its_list = [](const auto& one) { return one.verb == Verb::kList && one.kind == 0; };
  REQUIRE(
      world.RunUntil(3 * kMinute, [&] { return std::ranges::any_of(server.asked, is_its_list); }));
  if (deleted) {
    server.Write(0, {"a", "touched"}, std::nullopt);
  } else {
    world.Touch(0);
  }
  world.NoteTruth();
  REQUIRE(world.RunUntil(
      5s, [&] { return world.EqualsFreshList() && server.InFlight(Verb::kWatch) == kKinds; }));

  server.CutAll();
  server.etcd = backup;
  world.NoteTruth();
  world.Touch(1, 5);  // so that the revision does not go back
  RequireFresh(world, 3s);
}

TEST_CASE("a list that was cut between its pages is made again") {
  ModelWorld world(1, EitherServer());
  ModelServer& server = world.server();
  server.cut_next = {Verb::kNextPage};
  world.Run(3s);
  CHECK(world.EqualsFreshList());
  CHECK(server.TimesAsked(Verb::kList) == kKinds + 1);
}

// Runs until `done`. Meanwhile each change of a kind other than the slow one must show within a
// second.
template <typename Condition>
void RunBesideSlowKind(ModelWorld& world, Duration within, Condition done) {
  const SteadyTime end = world.server().now + within;
  for (int turn = 0; !done(); ++turn) {
    INFO(world.Describe());
    REQUIRE(world.server().now < end);
    const int kind = 1 + turn % (kKinds - 1);
    world.Touch(kind, 5);
    REQUIRE(world.RunUntil(1s, [&] { return world.EqualsFreshList(kind); }));
    world.RunUntil(1s, done);
  }
}

bool IsBehind(const ModelWorld& world, Freshness state = Freshness::kStale) {
  return world.StateOf(0) == state &&
         world.MessageOf(0).find("kube-vitals itself is behind") != std::string::npos;
}

TEST_CASE("a kind with slow events lags alone, says so, and loses none") {
  ModelWorld world(1, EitherServer());
  ModelServer& server = world.server();
  RequireRecovery(world);
  server.asked.clear();
  world.SetCost(0, 50ms);
  world.Touch(0, 2000);
  RunBesideSlowKind(world, 6s, [&] { return IsBehind(world); });
  CHECK(server.BytesHeldBack() > 100'000);
  RunBesideSlowKind(world, 100s, [&] { return !IsBehind(world); });
  CHECK(world.EqualsFreshList(0));
  CHECK(server.TimesAsked(Verb::kList) == 0);
}

TEST_CASE("a slow kind that keeps up stays live") {
  ModelWorld world(1, EitherServer());
  RequireRecovery(world);
  world.SetCost(0, 50ms);
  for (int burst = 0; burst < 20; ++burst) {
    world.Touch(0, 60);
    REQUIRE_FALSE(world.RunUntil(4s, [&] { return AnyNotLive(world); }));
  }
}

TEST_CASE("a kind with a slow list lags alone, and says so") {
  ModelWorld world(1, EitherServer());
  ModelServer& server = world.server();
  world.SetCost(0, 0.4s);
  world.Add(0, 150);
  world.Run(4s);
  RunBesideSlowKind(world, 10s, [&] { return IsBehind(world, Freshness::kSyncing); });
  RunBesideSlowKind(world, kMinute, [&] { return world.EqualsFreshList(0); });

  world.Touch(0);
  server.Compact(0);
  server.EndWatches();
  RunBesideSlowKind(world, 46s, [&] { return world.StateOf(0) != Freshness::kLive; });
  CHECK(IsBehind(world));
  server.cut_next = {Verb::kNextPage};
  RunBesideSlowKind(world, kMinute, [&] { return !IsBehind(world); });
  CHECK(world.EqualsFreshList(0));
  CHECK(std::ranges::any_of(server.asked, [](const auto& asked) {
    return asked.path.find("limit=125") != std::string::npos;
  }));
}

TEST_CASE("a connection that dies in silence shows in time, and costs only its own kinds") {
  ModelWorld world(GENERATE(range(1U, 6U)), EitherServer());
  RequireFresh(world, 2s);
  world.Run(kSecond * world.Below(100) + 1s);
  const auto others_live = [&] {
    return world.StateOf(2) == Freshness::kLive && world.StateOf(4) == Freshness::kLive;
  };
  world.server().KillWatchOf(0);
  world.Touch(0);
  CHECK(
      world.RunUntil(45s, [&] { return world.StateOf(0) == Freshness::kStale || !others_live(); }));
  CHECK(others_live());
  RequireFresh(world, 2s);
}

TEST_CASE("a long Retry-After is obeyed, and does not hold up the first scrape") {
  ModelWorld world(1, EitherServer());
  ModelServer& server = world.server();
  server.retry_after = kMinute;
  server.refusals[0] = {.list = 429};
  world.Run(kMinute);
  CHECK(world.StateOf(0) == Freshness::kStale);
  CHECK(std::count_if(server.asked.begin(), server.asked.end(),
                      [](const auto& asked) { return asked.kind == 0; }) == 1);
}

TEST_CASE("kinds whose lists hang, and a group whose discovery does, hold up no other") {
  ModelWorld world(1, EitherServer());
  const Refusals refusals = GENERATE(Refusals{.list = kHang}, Refusals{.discovery = kHang});
  for (int kind = 0; kind < 3; ++kind) world.server().refusals[kind] = refusals;
  CHECK(world.RunUntil(12s, [&] { return world.EqualsFreshList(3) && world.EqualsFreshList(4); }));
}

TEST_CASE("an etcd that is restored with no outage is noticed") {
  ModelWorld world(1, EitherServer());
  const ModelServer::Etcd backup = world.server().etcd;
  RequireRecovery(world);
  world.Run(1s);
  world.server().etcd = backup;
  world.NoteTruth();
  SECTION("by its lower revision") { RequireFresh(world, 12s); }
  SECTION("by the broken connections") {
    world.server().etcd.revision += 1000;
    world.server().CutAll();
    RequireFresh(world, 2s);
  }
}

}  // namespace
}  // namespace vitals::testing
