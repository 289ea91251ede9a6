#include <random>

#include "exporter/source/list_scope.h"
#include "exporter/state/reader.h"
#include "exporter/store/sight.h"
#include "support/catch.h"
#include "support/fleet.h"
#include "support/things.h"

namespace vitals::state {
namespace {

using namespace testing;

class Stored : public Journal {
 public:
  void Save(Remembered object) override { batch.objects.push_back(std::move(object)); }
  void Append(Change change) override {
    if (change.reason == kSourceStale.name) batch.blind.insert(change.object.kind);
    batch.changes.push_back(std::move(change));
  }
  void NoteEpisodes(std::vector<Episode>&& episodes) override {
    std::ranges::move(episodes, std::back_inserter(batch.episodes));
  }

  std::vector<StoredIncident> Incidents() {
    batch.Compact();
    REQUIRE(!database->Write(std::exchange(batch, {.blind = batch.blind}), {}, At(0), {}));
    Reader reader(database);
    const Selection found = reader.SelectIncidents({.blind = true, .limit = SIZE_MAX}).value();
    return reader.ReadIncidents(found.page, 0, 100).value();
  }

  // The open incidents by name, and their victims as "VICTIM<ROOT".
  std::multiset<std::string> Open() {
    std::multiset<std::string> open;
    for (const StoredIncident& incident : Incidents()) {
      REQUIRE(incident.affected.size() == incident.affected_total);
      if (!incident.end) open.insert(incident.object.name);
      for (const auto& victim : incident.affected) {
        if (!victim.end) open.insert(Cat(victim.object.name, "<", incident.object.name));
      }
    }
    return open;
  }

  Batch batch;
  std::shared_ptr<Database> database =
      Database::Open(Database::kInMemory, Database::Use::kWriter).value();
};

TEST_CASE("what is open in the history is what the judge shows, through any story") {
  std::minstd_rand random(GENERATE(range(1U, 9U)));
  Stored stored;
  auto fleet = std::make_unique<Fleet>(Things(), &stored);
  std::map<std::string, std::string> objects;
  std::map<std::string, int> generations;
  for (int step = 0; step < 60; ++step) {
    const WallTime now = At(step * 20);
    const bool restart = step == 0 || random() % 8 == 0;
    Strings events;
    for (size_t left = 1 + random() % 5; left > 0; --left) {
      const std::string name(1, static_cast<char>('a' + random() % 6));
      // Some objects are recreated with a new UID.
      if (random() % 10 == 0) ++generations[name];
      const char* status = std::array{R"("broken":true,)", R"("phase":"Busy",)", ""}[random() % 3];
      const std::string needs(1, static_cast<char>('a' + random() % (name[0] - 'a' + 1)));
      events.push_back(objects[name] = Thing(Cat(status, R"("needs":[")", needs, R"("])"), name,
                                             Cat(name, generations[name])));
    }
    if (restart) {
      fleet = std::make_unique<Fleet>(Things(), &stored);
      REQUIRE(stored.database->Load(fleet->store().unseen()));
      events.clear();
      for (const auto& [name, json] : objects) events.push_back(json);
    }
    fleet->PutAll(events, now);

    std::multiset<std::string> shown;
    const Snapshot snapshot = fleet->Read(now);
    snapshot.ForEachRow([&](const Row& row) {
      if (row.root() != nullptr) shown.insert(Cat(row.name(), "<", row.root()->name));
      if (row.root() == nullptr && row.incident() != nullptr) shown.emplace(row.name());
    });
    CAPTURE(step, restart, events);
    REQUIRE(stored.Open() == shown);
  }
}

TEST_CASE("a root that is mended for a moment keeps its victims, and a flash has its root") {
  Stored stored;
  Fleet fleet(Things(), &stored);
  const std::string needs = R"("needs":["root"],"broken":)";
  fleet.PutAll({Thing(R"("broken":true)", "root"), Thing(needs + "true", "victim", "2")}, At(0));
  fleet.Sweep(At(0));
  fleet.PutAll({Thing("", "root"), Thing(R"("broken":true)", "root")}, At(10));
  fleet.Sweep(At(10));
  CHECK(stored.Open() == std::multiset<std::string>{"root", "victim<root"});

  fleet.PutAll({Thing(needs + "true", "flash", "3"), Thing(needs + "false", "flash", "3")}, At(20));
  const auto incidents = stored.Incidents();
  REQUIRE(incidents.size() == 2);
  CHECK((incidents[0].affected_total == 2 && incidents[1].affected_total == 1));
}

TEST_CASE("the history has an object's own labels, also if Namespaces are listed after its kind") {
  Stored stored;
  Store store({[] { return At(0); }}, &stored);
  Planner planner = Things();
  const EvidenceKind namespaces{{"", "Namespace"}, "", [](const Field&, FactSheet&) {}};
  planner.evidence = {&namespaces};
  const ReadOptions options{.labels = {"app", "team"}, .namespace_labels = {"team"}};
  Document document;
  std::vector<Store::Source> sources;
  const auto list = [&](const Resource& kind, std::string_view json) {
    const auto schema = planner.Plan({kind, {"v1"}}, options)->at(0);
    const ObjectList::Scope scope = ListScope(schema, {}, "server");
    const auto feed = store.NewFeed(scope);
    feed->BeginList(scope);
    feed->Put({document, *document.Parse(json)});
    feed->EndList();
    feed->Confirm();
    sources.push_back({{.subject = schema->resource}, {feed}});
    store.Publish("", sources);
    store.Sweep();
  };
  list(
      {"example.com", "Thing"},
      R"({"metadata":{"namespace":"n","name":"a","labels":{"app":"web"}},"status":{"broken":true}})");
  list({"", "Namespace"}, R"({"metadata":{"name":"n","labels":{"team":"shop"}}})");
  CHECK(stored.Incidents().at(0).labels == R"({"app":"web","team":"shop"})");
}

TEST_CASE("a queue that overflows keeps the last word on each object") {
  Stored stored;
  Fleet fleet(Things(), &stored);
  fleet.PutAll({Thing(R"("broken":true)", "quiet", "2"), Thing(R"("broken":true)")}, At(0));
  fleet.Sweep(At(0));
  fleet.PutAll({Thing("", "quiet", "2")}, At(1));
  Batch flood{.episodes = stored.batch.episodes};
  const auto noisy = std::ranges::find(
      stored.batch.episodes, "a", [](const Episode& one) { return one.object.record.key().name; });
  flood.episodes.resize(130'000, *noisy);
  flood.Bound({});
  CHECK(flood.episodes.size() == 50'002);
  CHECK(std::ranges::count(flood.episodes, Episode::Turn::kEnds, &Episode::turn) == 1);
  CHECK(flood.dropped_incidents.all.begin()->first.name == "a");
}

TEST_CASE("kinds that are lost and found one by one make one outage") {
  Stored stored;
  Sight sight;
  const auto kind = [](const char* name) {
    return SourceStatus{"", Resource{"example.com", name}, Freshness::kStale, "refused"};
  };
  const SourceStatus first = kind("First");
  const SourceStatus second = kind("Second");
  const SourceStatus sought{"", KindSelector::OfPattern("*.example.org"), Freshness::kStale};
  const auto look = [&](double time, std::vector<const SourceStatus*> unread) {
    const bool any_live = unread.size() < 2;
    sight.Note({"", At(time), SteadyTime(Duration(time)), std::move(unread), any_live, true,
                [](const KindId&) { return true; }},
               stored);
  };
  const auto spans = [&] {
    Strings all;
    for (const StoredIncident& one : stored.Incidents()) {
      all.push_back(Cat(one.object.kind.kind, " ", UnixSeconds(one.start), "-",
                        one.end ? Cat(UnixSeconds(*one.end)) : ""));
    }
    return all;
  };
  look(1, {&first});
  CHECK(spans() == Strings{"First 1-"});
  look(2, {&first, &second, &sought});
  look(5, {&second});
  CHECK(spans() == Strings{"Cluster 2-"});
  SECTION("all come back") {
    look(9, {});
    CHECK(spans() == Strings{"Cluster 2-9"});
    CHECK(Reader(stored.database).SelectChanges({})->total == 2);
  }
  SECTION("one stays away") {
    look(70, {&second});
    CHECK(spans() == Strings{"Second 70-", "Cluster 2-5"});
  }
}

}  // namespace
}  // namespace vitals::state
