#pragma once

#include <map>
#include <random>
#include <stdexcept>
#include <string>

#include "exporter/source/kube/cluster_reader.h"
#include "source/model_server.h"
#include "source/quiet.h"

namespace vitals::testing {

// A ClusterReader with the default timing on a ModelServer. As time passes it compares the store
// with the server, and throws when a promise is broken.
class ModelWorld {
 public:
  using Key = ModelServer::Key;
  using Verb = ModelServer::Verb;

  // Kinds 0 to 2 are in one group and the others in a second.
  static constexpr int kKinds = 5;
  static constexpr Duration kLongestBlind = 45s;

  // Over HTTP/2 its few kinds get watches as long as hundreds would.
  ModelWorld(unsigned seed, ModelServer::Features features)
      : random_(seed),
        server_(random_),
        store_({[this] { return WallTime(server_.now.time_since_epoch()); },
                [this] { return server_.now; }}),
        settings_(FirstSettings()),
        reader_(store_, settings_, seed, kube::WatchLength(0.5)) {
    server_.features = features;
    for (int kind = 0; kind < kKinds; ++kind) {
      server_.etcd.kinds.push_back({GroupOf(kind), NameOf(kind)});
      for (const char* name : {"w", "x", "y", "z"}) Put(kind, {Below(2) == 0 ? "a" : "b", name});
    }
    NoteTruth();
    reader_.Use(server_);
  }

  ModelServer& server() { return server_; }
  int Below(int bound) { return static_cast<int>(random_() % bound); }
  Freshness StateOf(int kind) const { return kinds_[kind].state; }
  const std::string& MessageOf(int kind) const { return kinds_[kind].message; }
  // The time that collecting one of the kind's objects takes.
  void SetCost(int kind, Duration cost) { kinds_[kind].cost = cost; }

  // Creates, changes, re-creates or deletes an object.
  void Churn(int kind) {
    const auto& stored = server_.etcd.kinds[kind];
    if (stored.version.empty()) return;
    const Key key(Below(2) == 0 ? "a" : "b", std::string(1, "xyz"[Below(3)]));
    const bool deleting = stored.objects.contains(key) && Below(2) == 0;
    if (deleting) server_.Write(kind, key, std::nullopt);
    NoteTruth(kind);
    if (!deleting || Below(2) == 0) Put(kind, key);
    NoteTruth(kind);
  }

  // Changes an object that every scope includes.
  void Touch(int kind, int times = 1) {
    if (server_.etcd.kinds[kind].version.empty()) return;
    for (; times > 0; --times) {
      server_.Write(kind, {"a", "touched"}, {{0, ++serial_, true}});
      NoteTruth(kind);
    }
  }
  void Add(int kind, int objects) {
    for (; objects > 0; --objects) Put(kind, {"a", Cat("added", serial_)});
    NoteTruth(kind);
  }

  template <typename Change>
  void Reload(Change change) {
    const Scope scope = settings_.cluster.scope;
    change(settings_);
    longest_poll_ = std::max(longest_poll_, settings_.timing.poll);
    rescoped_ = rescoped_ || scope != settings_.cluster.scope;
    reader_.Reconfigure(settings_);
    NoteTruth();
  }

  // Call it after changing the server's data by hand.
  void NoteTruth() {
    for (int kind = 0; kind < kKinds; ++kind) NoteTruth(kind);
  }

  // Returns whether `done` came true within `span`.
  template <typename Condition>
  bool RunUntil(Duration span, Condition done) {
    const SteadyTime end = server_.now + span;
    for (int steps_at_once = 0;;) {
      const SteadyTime before = server_.now;
      const Duration wait = reader_.Tick();
      Inspect();
      if (done()) return true;
      if (server_.now >= end) return false;
      server_.Poll(std::min(wait, end - server_.now));
      steps_at_once = server_.now - before < 100us ? steps_at_once + 1 : 0;
      if (steps_at_once > 50) throw std::logic_error("the reader spins");
    }
  }
  void Run(Duration span) {
    RunUntil(span, [] { return false; });
  }

  bool EqualsFreshList(int index) const {
    const Kind& kind = kinds_[index];
    const std::string& version = server_.etcd.kinds[index].version;
    if (version.empty()) return kind.state == Freshness::kAbsent;
    return kind.state == Freshness::kLive && kind.version == version && kind.agreed;
  }
  bool EqualsFreshList() const {
    for (int kind = 0; kind < kKinds; ++kind) {
      if (!EqualsFreshList(kind)) return false;
    }
    return true;
  }

  // Call it when the store equals a fresh list. Earlier reloads and removals then stop excusing a
  // late or missing object.
  void ForgetExcuses() {
    longest_poll_ = settings_.timing.poll;
    rescoped_ = false;
    for (Kind& kind : kinds_) kind.may_be_absent = kind.state == Freshness::kAbsent;
  }

  std::string Describe() const {
    std::string text = Cat("at ", server_.now.time_since_epoch().count());
    for (int index = 0; index < kKinds; ++index) {
      const Kind& kind = kinds_[index];
      text += Cat("\n", NameOf(index), " ", kind.version, " ", Name(kind.state),
                  EqualsFreshList(index) ? "" : " (differs)", " ", kind.message);
    }
    return text;
  }

 private:
  struct Kind {
    Duration cost = 0s;
    std::map<Key, int> truth;  // what a fresh list would give
    std::map<Key, SteadyTime> there_since;
    bool may_be_absent = true;  // the first discovery can fall between two versions
    // `shown` equalled `truth`, and neither has changed since
    bool agreed = false;

    std::vector<Table::View> views;  // equal views hold the same objects

    std::map<Key, int> shown;
    Freshness state = Freshness::kSyncing;
    std::string version;
    std::string message;
  };

  static std::string GroupOf(int kind) { return kind < 3 ? "one.test" : "two.test"; }
  static std::string NameOf(int kind) { return Cat("kind", kind); }

  kube::ClusterSettings FirstSettings() {
    static const Gauge kValue("value", "The object's value.");
    kube::ClusterSettings settings;
    for (int kind = 0; kind < kKinds; ++kind) {
      const auto collect = [this, kind](const Field& object, Report& report) {
        server_.now += kinds_[kind].cost;
        report.Set(kValue, object["value"].AsNumber());
      };
      settings.planner.configured.push_back(std::make_shared<const vitals::Kind>(
          vitals::Kind{.selector = Resource{GroupOf(kind), NameOf(kind)},
                       .collectors = {{Families::Of(kValue), {}, collect}}}));
    }
    return settings;
  }

  void Put(int kind, const Key& key) {
    const auto& objects = server_.etcd.kinds[kind].objects;
    const int uid = objects.contains(key) ? objects.at(key).uid : ++serial_;
    server_.Write(kind, key, {{uid, ++serial_, Below(4) > 0}});
  }

  void NoteTruth(int index) {
    const Scope& scope = settings_.cluster.scope;
    Kind& kind = kinds_[index];
    const auto before = std::exchange(kind.truth, {});
    for (const auto& [key, object] : server_.etcd.kinds[index].objects) {
      if (!scope.namespaces.empty() && !Contains(scope.namespaces, key.first)) continue;
      if (!scope.selector.empty() && !object.labelled) continue;
      kind.truth[key] = object.value;
      if (!before.contains(key)) kind.there_since[key] = server_.now;
    }
    for (const auto& [key, value] : before) true_until_[value] = server_.now;
    kind.may_be_absent = kind.may_be_absent || server_.etcd.kinds[index].version.empty();
    kind.agreed = false;
  }

  void Require(bool holds, const char* promise, int kind = -1) const {
    if (holds) return;
    throw std::logic_error(Cat(kind < 0 ? "" : NameOf(kind) + ": ", promise, " ", Describe()));
  }

  void Inspect() {
    constexpr Duration kTurn = 0.999s;
    Require(server_.InFlight(Verb::kList, kTurn) + server_.InFlight(Verb::kNextPage, kTurn) <= 3,
            "more than three lists at once");
    Require(server_.InFlight(Verb::kProbe) <= 2 * kKinds, "more than one probe of each list");
    constexpr size_t kMostInTenSeconds = 300;
    const auto& asked = server_.asked;
    Require(asked.size() <= kMostInTenSeconds ||
                asked.back().at - asked[asked.size() - 1 - kMostInTenSeconds].at > 10s,
            "too many requests");

    const Snapshot snapshot = store_.Read();
    Require(snapshot.sources.size() == kKinds, "a kind is missing or repeated");
    for (int index = 0; index < kKinds; ++index) Inspect(index, snapshot.sources[index]);
  }

  void Inspect(int index, const Snapshot::Source& source) {
    Kind& kind = kinds_[index];
    const bool was_live = std::exchange(kind.state, source.state) == Freshness::kLive;
    kind.message = source.message;
    Require(source.state != Freshness::kAbsent || kind.may_be_absent, "absent, but installed",
            index);
    Require(!source.Blind() || !source.message.empty(), "blind without a reason", index);
    Require(source.state != Freshness::kSyncing || !was_live, "syncing again", index);

    std::vector<Table::View> views;
    for (const Snapshot::Part& part : source.parts) {
      views.push_back(part.pages);
      kind.version = part.schema->resource.version;
    }
    if (views != kind.views) {
      kind.views = std::move(views);
      ReadObjects(index, source);
    }
    kind.agreed = kind.agreed || kind.shown == kind.truth;
    if (!kind.agreed && source.state == Freshness::kLive) RequireRecent(index);
  }

  void ReadObjects(int index, const Snapshot::Source& source) {
    Kind& kind = kinds_[index];
    const auto before = std::exchange(kind.shown, {});
    kind.agreed = false;
    for (const Snapshot::Part& part : source.parts) {
      for (const auto& page : part.pages) {
        for (const Entry& entry : page->entries) {
          const Key key(entry.record.key().ns, entry.record.key().name);
          const bool first = kind.shown.emplace(key, entry.record.samples()[0].value).second;
          Require(first, "an object is repeated", index);
        }
      }
    }
    if (rescoped_ || kind.may_be_absent) return;
    for (const auto& [key, value] : before) {
      Require(kind.shown.contains(key) || !kind.truth.contains(key) || kind.truth[key] != value,
              "an object has vanished", index);
    }
  }

  void RequireRecent(int index) {
    Kind& kind = kinds_[index];
    SteadyTime blind_since = server_.now;
    for (const auto& [key, value] : kind.truth) {
      if (!kind.shown.contains(key)) blind_since = std::min(blind_since, kind.there_since[key]);
    }
    for (const auto& [key, value] : kind.shown) {
      if (kind.truth.contains(key) && kind.truth[key] == value) continue;
      // A value that was never true was listed under a scope that changed before the next check.
      blind_since =
          std::min(blind_since, true_until_.try_emplace(value, server_.now).first->second);
    }
    // A live kind has a message only while it is listed in place of a watch that fails.
    const Duration polled = std::max(longest_poll_, kind.message.empty() ? 0s : Timing().watch);
    constexpr Duration kListing = 0.5s;
    Require(server_.now - blind_since <= kLongestBlind + polled + kListing, "live while blind",
            index);
  }

  const Quiet quiet_;
  std::minstd_rand random_;
  ModelServer server_;
  Store store_;
  kube::ClusterSettings settings_;
  kube::ClusterReader reader_;

  std::array<Kind, kKinds> kinds_;
  std::map<int, SteadyTime> true_until_;  // by value
  int serial_ = 0;
  Duration longest_poll_ = 0s;
  bool rescoped_ = false;
};

}  // namespace vitals::testing
