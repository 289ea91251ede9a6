#include <random>

#include "support/catch.h"
#include "support/fleet.h"
#include "support/things.h"

namespace vitals {
namespace {

using namespace testing;

struct Notes : Journal {
  void Save(Remembered object) override {
    saved.insert_or_assign(object.record.header().uid, object);
    ++saves;
  }
  void Append(Change change) override {
    changes.push_back(
        Cat(UnixSeconds(change.time), change.time_is_bound ? "? " : " ", change.reason));
  }

  std::map<uint64_t, Remembered> saved;
  int saves = 0;
  Strings changes;
};

TEST_CASE("an incident keeps its reason and its start until good news comes") {
  Notes notes;
  Fleet fleet(Things(), &notes);
  fleet.Put(Thing(R"("beat":0)"), At(0));
  fleet.Put(Thing(R"("beat":10,"broken":true)"), At(10));
  fleet.Put(Thing(R"("beat":20,"phase":"Busy","due":50)"), At(20));
  for (const auto& [now, seen] : {std::pair(30, "Busy"), {60, "Late"}, {500, "Silent"}}) {
    const auto verdict = fleet.Verdicts(At(now)).at(0);
    CHECK(verdict.reason == "Broken");
    CHECK(verdict.since == At(10));
    CHECK(verdict.message ==
          Cat("Broken for ", FormatDuration(At(now) - At(10)), ". Now ", seen, ": ", seen, "."));
    fleet.Sweep(At(now));
  }
  fleet.Put(Thing(R"("beat":510)"), At(510));
  fleet.Put(Thing(R"("beat":520,"broken":true)"), At(520));
  CHECK(notes.changes == Strings{"10 Broken", "510 Fine", "520 Broken"});
  CHECK(notes.saved.begin()->second.judgement->memory.incidents == 2);
}

TEST_CASE("a deadline is recorded as of when it passed, and a heartbeat writes nothing") {
  Notes notes;
  Fleet fleet(Things(), &notes);
  for (int now = 0; now <= 100; now += 10) {
    fleet.Put(Thing(Cat(R"("due":130,"beat":)", now)), At(now));
    fleet.Sweep(At(now + 5));
  }
  CHECK(notes.saves == 1);
  fleet.Sweep(At(1000));
  CHECK(notes.changes == Strings{"130 Late"});
  CHECK(fleet.Verdicts(At(1000)).at(0).message == "Late. Now Silent: Silent.");
}

TEST_CASE("a change that is noticed after a gap has only a bound for its time") {
  Notes before, after;
  Fleet first(Things(), &before);
  first.Put(Thing(R"("waitsFor":"x")", "held", "1"), At(0));
  first.Put(Thing("", "breaks", "2"), At(0));

  Fleet second(Things(), &after);
  for (const auto& [uid, kept] : before.saved) {
    second.store().unseen().Add(kept);
  }
  second.PutAll({Thing(R"("waitsFor":"x")", "held", "1"), Thing(R"("broken":true)", "breaks", "2")},
                At(500));
  CHECK(after.changes == Strings{"500? Broken", "100? Late"});
}

TEST_CASE("sweeps and restarts change no verdict") {
  const Strings fields = {R"("broken":true)", R"("phase":"Busy")", R"("waitsFor":"x")", "\"a\":1"};
  for (unsigned seed = 1; seed <= 40; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const bool restarts = seed % 2 == 0;
    Notes notes;
    Fleet plain(Things());
    auto swept = std::make_unique<Fleet>(Things(), &notes);
    for (int step = 0, now = 0; step < 30; ++step) {
      const std::string thing = Thing(Cat(fields[random() % fields.size()], R"(,"beat":)", now,
                                          R"(,"due":)", now + 1 + random() % 400));
      if (restarts && random() % 4 == 0) {
        const auto saved = notes.saved;
        swept = std::make_unique<Fleet>(Things(), &notes);
        for (const auto& [uid, kept] : saved) {
          swept->store().unseen().Add(kept);
        }
      }
      plain.Put(thing, At(now));
      swept->Put(thing, At(now));
      for (int look = 0; look < 3; ++look) {
        now += static_cast<int>(random() % 50);
        swept->Sweep(At(now));
        const auto expected = plain.Verdicts(At(now)).at(0);
        const auto found = swept->Verdicts(At(now)).at(0);
        REQUIRE(Cat(found.reason, " ", found.message) ==
                Cat(expected.reason, " ", expected.message));
        // After a restart, it is not known until when the earlier verdict was seen to hold.
        REQUIRE((restarts ? found.since <= expected.since : found.since == expected.since));
      }
    }
  }
}

TEST_CASE("a collector that breaks down costs only its own output") {
  static const Gauge kUndeclared{"undeclared", ""};
  Planner planner = Things();
  const auto add = [&](const std::function<void(const Field&, Report&)>& collect) {
    planner.configured.push_back(std::make_shared<Kind>(
        Kind{.selector = Resource{"example.com"}, .collectors = {{{}, {&kFine}, collect}}}));
  };
  add([](const Field&, Report& report) { report.Set(kUndeclared, 1); });
  add([](const Field&, Report& report) {
    report.Is(kFine);
    throw std::out_of_range("CANARY");
  });
  Fleet fleet(planner);
  fleet.Put(Thing(R"("broken":true)", "a", "1"), At(0));
  fleet.Put(Thing("", "b", "2"), At(0));
  CHECK(fleet.Verdicts(At(0)).at(0).reason == "Broken");
  CHECK(fleet.Verdicts(At(0)).at(1).reason == "CollectorFailed");
  CHECK(fleet.Metrics(At(0)).find("thing_phase") != std::string::npos);
}

}  // namespace
}  // namespace vitals
