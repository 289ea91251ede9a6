#include "exporter/state/eviction.h"

#include "exporter/state/reader.h"
#include "support/catch.h"

namespace vitals::state {
namespace {

const KindId kThings{"", "example.com", "Thing", "things"};

Change LineOf(const std::string& name, double time) {
  return {{kThings, "n", name, 1}, FromUnixSeconds(time), false, Health::kDegraded, "Broken"};
}

TEST_CASE("one object that flaps 21,000 times costs no other a line, in the queue or the table") {
  const auto database = Database::Open(Database::kInMemory, Database::Use::kWriter).value();
  // With 20,000 rows only the table overflows. With 100, the queue does too.
  const HistoryLimits limits{.rows = GENERATE(20'000, 100)};
  const int written_every = limits.rows == 100 ? 21'000 : 700;
  Batch batch{.changes = {LineOf("quiet", 0)}};
  for (int flap = 1; flap <= 21'000; ++flap) {
    batch.changes.push_back(LineOf("noisy", flap));
    batch.Bound(limits);
    if (flap % written_every != 0) continue;
    CHECK(batch.changes.size() <= 12'500);
    REQUIRE(!database->Write(std::exchange(batch, {}), limits, FromUnixSeconds(flap), {}));
  }
  Reader reader(database);
  const Selection quiet = reader.SelectChanges({.names = {"quiet"}}).value();
  CHECK((quiet.total == 1 && !quiet.complete_since));
  const Selection noisy = reader.SelectChanges({.names = {"noisy"}}).value();
  CHECK(noisy.total == limits.rows - 1U);
  CHECK(noisy.complete_since == FromUnixSeconds(21'001 - limits.rows));
}

TEST_CASE("an object that flaps loses before a larger kind does") {
  std::vector<Owner> rows;
  rows.reserve(1100);
  for (int i = 0; i < 800; ++i) rows.emplace_back(kThings, "n", Cat(i));
  for (int i = 0; i < 300; ++i) rows.emplace_back(KindId{"", "example.com", "Other"}, "m", "noisy");
  const std::vector<size_t> chosen = ChooseEvicted(rows, 292, 1000);
  CHECK((chosen[0] == 800 && chosen[289] == 1089));
  // The noisy object is now down to a hundredth of the capacity, so the larger kind loses.
  CHECK((chosen[290] == 0 && chosen[291] == 1));
}

TEST_CASE("among objects with a few rows each, the oldest row goes") {
  std::vector<Owner> rows;
  for (const char* name : {"a", "b", "c", "c", "c"}) rows.emplace_back(kThings, "n", name);
  CHECK(ChooseEvicted(rows, 9, 20'000) == std::vector<size_t>{0, 1, 2, 3, 4});
}

TEST_CASE("cuts stay few, and cover all that was added") {
  Cuts cuts;
  for (int i = 0; i < 5000; ++i) {
    const Cuts::Of of{kThings, Cat("ns", i), Cat("name", i), ""};
    const auto& [kept, until] = cuts.Add(of, FromUnixSeconds(i));
    REQUIRE(until == FromUnixSeconds(i));
    REQUIRE(kept.name == (i < 1000 ? of.name : "*"));
    REQUIRE(kept.ns == (i < 2000 ? of.ns : "*"));
  }
  CHECK(cuts.all.size() == 2001);
}

}  // namespace
}  // namespace vitals::state
