#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "base/json_object.h"
#include "collectors/declarative/declarative.h"
#include "collectors/kubernetes/kinds.h"
#include "exporter/collect/recorder.h"
#include "exporter/judge/judge.h"
#include "exporter/source/list_scope.h"
#include "support/catch.h"
#include "support/fleet.h"
#include "support/things.h"

namespace vitals {
namespace {

using namespace testing;

// A judge with two lists of Things, one for each half of the names, and one of Namespaces.
class Judged {
 public:
  Judged() : judge_(unseen_, nullptr) {
    const ReadOptions options{.labels = {"team"}, .namespace_labels = {"team"}};
    const auto things = Things().Plan({{"example.com", "Thing"}, {"v1"}}, options)->at(0);
    const Planner own{.evidence = kubernetes::EvidenceKinds()};
    const auto namespaces = own.Plan({{"", "Namespace"}, {"v1"}}, options)->at(0);
    for (const auto& schema : {things, things, namespaces}) {
      ObjectList& list = *lists_.emplace_back(std::make_shared<ObjectList>());
      judge_.TakeList(list, ListScope(schema, {}, "server"), {}, {At(0), At(0)});
    }
    judge_.Show("example.com", "Thing", {lists_[0], lists_[1]});
    judge_.Show("", "Namespace", {lists_[2]});
    judge_.JudgeShown(At(0));
  }

  static size_t ListOf(const std::string& name) { return name == "n" ? 2 : name[0] % 2; }

  void Put(const std::string& name, const std::string& json) {
    ObjectList& list = *lists_[ListOf(name)];
    judge_.Put(list, Make(list, json));
  }
  void Remove(const std::string& name) {
    judge_.Remove(*lists_[ListOf(name)], {name == "n" ? "" : "n", name},
                  Judge::Departure::kDeleted);
  }
  void List(size_t index, const std::map<std::string, std::string>& objects) {
    ObjectList& list = *lists_[index];
    Table table;
    for (const auto& [name, json] : objects) {
      if (ListOf(name) == index) table.Put({Make(list, json)});
    }
    judge_.TakeList(list, list.scope, std::move(table), list.time);
  }
  void SetBlind(size_t index, bool blind) {
    judge_.SetTime(*lists_[index], {At(0), At(0), blind}, At(0));
  }

  // Each object's root, number affected and labels.
  std::map<std::string, std::string> Settle() {
    judge_.Settle(At(0));
    std::map<std::string, std::string> all;
    for (const auto& list : {lists_[0], lists_[1]}) {
      list->table.ForEach([&](const Entry& entry) {
        const Particulars none;
        const Particulars& own =
            entry.judgement->particulars ? *entry.judgement->particulars : none;
        all[Cat(entry.record.key().name)] = Cat(own.root ? own.root->name : "-", " ", own.affected,
                                                " ", entry.judgement->labels.view());
      });
    }
    return all;
  }
  const Index& index() const { return judge_.index(); }

 private:
  Record Make(const ObjectList& list, const std::string& json) {
    return *Recorder(list.scope.schema).Make({document_, *document_.Parse(json)}, At(0));
  }

  Unseen unseen_;
  Judge judge_;
  std::vector<std::shared_ptr<ObjectList>> lists_;
  Document document_;
};

std::string RandomObject(const std::string& name, std::mt19937& random) {
  const auto one_in = [&](unsigned odds) { return random() % odds == 0; };
  const auto any_name = [&] { return std::string(1, static_cast<char>('a' + random() % 12)); };
  JsonObject metadata;
  metadata.Text("name", name).Text("uid", Cat(name, random() % 2));
  if (one_in(3)) metadata.Raw("labels", JsonObject().Text("team", any_name()).Close());
  if (name == "n") return JsonObject().Raw("metadata", metadata.Close()).Close();

  if (const std::string owner = any_name(); one_in(4)) {
    JsonObject reference;
    reference.Text("apiVersion", "example.com/v1").Text("kind", "Thing").Text("name", owner);
    reference.Text("uid", Cat(owner, random() % 2)).Raw("controller", "true");
    metadata.Raw("ownerReferences", JsonList({reference.Close()}));
  }
  Strings needs;
  while (one_in(2)) needs.push_back(one_in(4) ? "anyone" : any_name());
  JsonObject status;
  status.Raw("needs", JsonStrings(needs)).Raw("broken", one_in(4) ? "false" : "true");
  if (one_in(5)) status.Text("alias", "anyone");
  if (one_in(4)) status.Text("parent", any_name());
  metadata.Text("namespace", "n");
  return JsonObject().Raw("metadata", metadata.Close()).Raw("status", status.Close()).Close();
}

TEST_CASE("an index that is kept current equals one that is built afresh") {
  size_t explained = 0;
  for (unsigned seed = 1; seed <= 12; ++seed) {
    std::mt19937 random(seed);
    Judged kept;
    std::map<std::string, std::string> objects;
    std::array<bool, 2> blind{};
    for (int step = 0; step < 150; ++step) {
      const std::string name(1, static_cast<char>('a' + random() % 14));
      const size_t list = Judged::ListOf(name);
      const auto action = random() % 10;
      if (action == 0) {
        objects.erase(name);
        kept.Remove(name);
      } else if (action == 1 && list < blind.size()) {
        kept.SetBlind(list, blind[list] = !blind[list]);
      } else if (action == 2) {
        random() % 2 == 0 ? objects.erase(name)
                          : (objects[name] = RandomObject(name, random)).size();
        kept.List(list, objects);
      } else {
        kept.Put(name, objects[name] = RandomObject(name, random));
      }
      if (random() % 3 != 0) continue;

      Judged fresh;
      for (size_t index = 0; index < 3; ++index) fresh.List(index, objects);
      for (size_t index = 0; index < blind.size(); ++index) fresh.SetBlind(index, blind[index]);
      CAPTURE(seed, step);
      const auto found = kept.Settle();
      REQUIRE(found == fresh.Settle());
      REQUIRE((kept.index().edges() == fresh.index().edges()));
      for (const auto& [object, told] : found) explained += told.starts_with('-') ? 0 : 1;
    }
  }
  CHECK(explained > 500);
}

TEST_CASE("a chain of any length has one root, and an owner is matched by its UID") {
  Judged judged;
  const auto put = [&](const std::string& name, const std::string& status, const char* owner_uid) {
    judged.Put(name, Cat(R"({"metadata":{"namespace":"n","uid":"1","name":")", name,
                         R"(","ownerReferences":[{"apiVersion":"example.com/v1","kind":"Thing",)",
                         R"("name":"owner","controller":true,"uid":")", owner_uid,
                         R"("}]},"status":{"broken":true)", status, "}}"));
  };
  for (int link = 1; link < 30; ++link) put(Cat(link), Cat(R"(,"needs":[")", link - 1, "\"]"), "2");
  put("0", "", "2");
  put("owner", "", "2");
  CHECK(judged.Settle().at("0") == "- 29 ");
  CHECK(judged.Settle().at("29") == "0 0 ");
  put("29", R"(,"needs":["28"])", "1");
  CHECK(judged.Settle().at("owner") == "0 0 ");
}

// A makes runs of B, and any object can depend on or own any other.
constexpr std::string_view kRelated = R"(
spec:
  resources:
    - &any
      groupVersionKind: {group: example.com, kind: C}
      dependsOn: [{ref: spec.needs, reasons: [Waiting, Slow, Broken]}]
      health:
        - {phase: Broken, since: status.at, state: degraded, reason: Broken}
        - {phase: Failed, finished: status.at, state: degraded, reason: Failed}
        - {phase: Done, finished: status.at, state: healthy, reason: Done}
        - {phase: Slow, since: status.at, deadline: 3h, state: progressing, reason: Slow}
        - {phase: Waiting, since: status.at, state: progressing, reason: Waiting}
        - {state: healthy, reason: Fine}
    - {<<: *any, groupVersionKind: {group: example.com, kind: A}, schedule: {runs: B, cron: "'@hourly'"}}
    - {<<: *any, groupVersionKind: {group: example.com, kind: B}, runOf: {kind: A, ref: spec.of}}
)";

std::string RandomRelative(char kind, int number, WallTime now, std::mt19937& random) {
  const auto any = [&](const Strings& choices) { return choices[random() % choices.size()]; };
  // No object has the highest number, so some references dangle.
  const auto reference = [&] {
    JsonObject to;
    to.Text("apiVersion", "example.com/v1").Text("kind", any({"A", "B", "C"}));
    return to.Text("name", Cat(random() % 7)).Raw("controller", "true").Close();
  };
  const auto past = [&] { return FormatTime(now - static_cast<double>(random() % 200) * kMinute); };
  JsonObject metadata;
  metadata.Text("namespace", "n").Text("name", Cat(number)).Text("creationTimestamp", past());
  if (random() % 2 == 0) metadata.Raw("ownerReferences", JsonList({reference()}));
  JsonObject spec;
  spec.Text("of", Cat(random() % 2)).Raw("needs", JsonList({reference()}));
  JsonObject status;
  status.Text("at", past())
      .Text("phase", kind == 'B' ? any({"Failed", "Failed", "Done", "Slow"})
                                 : any({"Waiting", "Waiting", "Slow", "Broken", "Fine"}));
  JsonObject object;
  object.Text("apiVersion", "example.com/v1").Text("kind", std::string(1, kind));
  return object.Raw("metadata", metadata.Close())
      .Raw("spec", spec.Close())
      .Raw("status", status.Close())
      .Close();
}

TEST_CASE("verdicts that rest on other objects are the same in whatever order kinds are listed") {
  const WallTime now = At(1768478400);
  const auto compiled = declarative::Compile(kRelated, "related");
  REQUIRE(compiled.mistakes.empty());
  std::set<std::string> reasons;
  size_t inherited = 0;
  for (unsigned seed = 1; seed <= 25; ++seed) {
    std::mt19937 random(seed);
    std::map<char, Strings> lists;
    std::string order = "ABC";
    for (const char kind : order) {
      for (int number = 0; number < 6; ++number)
        lists[kind].push_back(RandomRelative(kind, number, now, random));
    }
    Strings first;
    do {
      Fleet fleet({.configured = compiled.kinds});
      for (const char kind : order) {
        fleet.PutAll(lists[kind], now);
        fleet.Read(now);
      }
      Strings told;
      fleet.Read(now).ForEachRow([&](const Row& row) {
        told.push_back(Cat(row.source->kind(), row.name(), " ", row.reason, " ",
                           row.judgement().memory.incidents, " ",
                           row.root() != nullptr ? row.root()->kind + row.root()->name : "", " ",
                           row.Message()));
        reasons.emplace(row.reason);
        inherited += row.reason == "Waiting" && now - row.since > 15min ? 1 : 0;
      });
      if (first.empty()) first = told;
      CAPTURE(seed, order);
      REQUIRE_THAT(told, Catch::Equals(first));
    } while (std::ranges::next_permutation(order).found);
  }
  CHECK(inherited > 60);
  for (const char* reason : {"PastFailure", "RunsFailing", "BackupOverdue", "DependencyMissing",
                             "ProgressDeadlineExceeded"}) {
    CAPTURE(reason);
    CHECK(reasons.contains(reason));
  }
}

}  // namespace
}  // namespace vitals
