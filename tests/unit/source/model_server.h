#pragma once

#include <algorithm>
#include <cmath>
#include <list>
#include <map>
#include <memory>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/result.h"
#include "exporter/source/kube/cluster_context.h"

namespace vitals::testing {

constexpr int kHang = -1;     // in place of a status: no answer until it is lifted
constexpr int kWebhook = -2;  // a 500 that blames a conversion webhook

// A naive API server behind a Transport, in simulated time, that can be broken in many ways.
class ModelServer : public kube::Transport {
 public:
  using Key = std::pair<std::string, std::string>;  // namespace and name
  struct Object {
    int uid;
    int value;  // no two writes give the same
    bool labelled;
    int revision = 0;  // Write() sets it
  };
  struct Change {
    int revision;
    Key key;
    std::optional<Object> before;
    std::optional<Object> after;
  };
  struct Kind {
    std::string group;
    std::string name;            // "kind" and its index
    std::string version = "v1";  // empty: not installed
    std::map<Key, Object> objects;
    std::vector<Change> changes;
    int oldest = 0;  // revision that can be watched from
  };
  struct Etcd {
    int revision = 1;
    std::vector<Kind> kinds;
  };

  enum class Mode { kUp, kDown, kCutting, kFrozen, kBlackHole, kEtcdFrozen };
  // Statuses that replace the answer; 0 for none.
  struct Refusals {
    int list = 0;
    int next_page = 0;
    int watch = 0;
    int in_watch = 0;   // as an ERROR event; 200 just ends it
    int discovery = 0;  // of the kind's group
  };
  // What befalls one of the next answers. A cut or a death comes at any byte.
  enum class Accident { kCut, kCleanCut, kDeath, kExpiry, kThrottle, kServerError, kNotFound };

  enum class Verb { kGroups, kResources, kList, kNextPage, kProbe, kWatch };
  struct Asked {
    SteadyTime at;
    Verb verb;
    int kind;  // -1 for discovery
    std::string path;
  };

  // An old server, or one behind an old proxy, has neither of these.
  struct Features {
    bool http2 = false;
    bool aggregated_discovery = false;
  };

  Features features;
  std::optional<Duration> latency;            // random if it is not set
  std::optional<Duration> silence_cut_after;  // by a proxy that speaks HTTP/2
  SteadyTime now{1000s};
  Etcd etcd;
  Mode mode = Mode::kUp;
  int refuse_all = 0;
  Duration retry_after = 1s;
  std::map<int, Refusals> refusals;  // by kind
  std::vector<Accident> accidents;
  std::set<Verb> cut_next;  // the next exchange of each of these verbs is cut
  std::vector<Asked> asked;

  explicit ModelServer(std::minstd_rand& random) : random_(random) {}

  void Write(int index, const Key& key, std::optional<Object> after) {
    Kind& kind = etcd.kinds[index];
    ++etcd.revision;
    if (after) after->revision = etcd.revision;
    Change change{etcd.revision, key, std::nullopt, after};
    if (const auto old = kind.objects.extract(key)) change.before = old.mapped();
    if (after) kind.objects[key] = *after;
    kind.changes.push_back(change);
  }

  // Installs, removes or changes the version of a kind.
  void Define(int index, const std::string& version) {
    Kind& kind = etcd.kinds[index];
    while (version.empty() && !kind.objects.empty()) {
      Write(index, Key(kind.objects.begin()->first), std::nullopt);
    }
    ForEachWatch([&](Exchange& watch) {
      if (watch.kind != index) return;
      if (mode == Mode::kUp) Follow(watch);
      watch.complete = true;
    });
    kind.version = version;
    Compact(index);
  }

  void Compact(int index) { etcd.kinds[index].oldest = ++etcd.revision; }

  void CutAll() {
    for (const auto& exchange : exchanges_) exchange->Break(Below(exchange->unsent.size() + 1));
  }
  void EndWatches() {
    ForEachWatch([](Exchange& watch) { watch.complete = true; });
  }
  void KillWatchOf(int kind) {
    // Over HTTP/2, two kinds share a connection.
    const int sharing = features.http2 ? 2 : 1;
    ForEachWatch([&](Exchange& watch) {
      watch.dead = watch.dead || watch.kind / sharing == kind / sharing;
    });
  }

  void Heal() {
    mode = Mode::kUp;
    refuse_all = 0;
    refusals.clear();
    accidents.clear();
    for (const auto& exchange : exchanges_) exchange->accident.reset();
  }

  bool HasDeadConnection() const {
    return std::any_of(exchanges_.begin(), exchanges_.end(),
                       [](const auto& exchange) { return exchange->dead && !exchange->over; });
  }
  size_t BytesHeldBack() const {
    size_t bytes = 0;
    for (const auto& exchange : exchanges_) bytes += exchange->paused ? exchange->unsent.size() : 0;
    return bytes;
  }
  int64_t TimesAsked(Verb verb) const { return std::ranges::count(asked, verb, &Asked::verb); }
  int InFlight(Verb verb, Duration younger_than = Duration::max()) const {
    return static_cast<int>(std::count_if(exchanges_.begin(), exchanges_.end(), [&](const auto& e) {
      return !e->over && e->verb == verb && now - e->started < younger_than;
    }));
  }

  std::unique_ptr<kube::Transfer> Start(kube::Request request, kube::Handlers handlers) override {
    auto exchange = std::make_shared<Exchange>(Exchange{std::move(request), std::move(handlers)});
    exchange->started = now;
    exchange->due = now + latency.value_or(1ms * static_cast<double>(1 + Below(50)));
    if (const auto& pings = exchange->request.watch; pings && features.http2) {
      exchange->pings = *pings;
      // The watches of one connection are pinged at the same moments.
      const double rounds = std::floor(now.time_since_epoch() / pings->interval) + 1;
      exchange->next_ping = SteadyTime(rounds * pings->interval);
    }
    Route(*exchange);
    asked.push_back({now, exchange->verb, exchange->kind, exchange->request.path});
    exchanges_.push_back(exchange);
    return std::make_unique<Ticket>(exchange);
  }

  // Moves the clock on to the next thing that happens, by `timeout` at most.
  void Poll(Duration timeout) override {
    exchanges_.remove_if([](const auto& exchange) { return exchange->over; });
    if (ServeAll()) return;
    SteadyTime next = now + std::max<Duration>(timeout, 1us);
    for (const auto& exchange : exchanges_) {
      for (const SteadyTime due : {exchange->due, exchange->next_ping, exchange->PingDeadline()}) {
        if (due > now) next = std::min(next, due);
      }
    }
    now = next;
    ServeAll();
  }
  void Wake() override {}
  bool Multiplexes() const override { return features.http2; }
  std::string Server() const override { return "the model"; }

 private:
  struct Exchange {
    kube::Request request;
    kube::Handlers handlers;
    Verb verb = Verb::kGroups;
    int kind = -1;
    Strings path;
    SteadyTime started;
    SteadyTime due;  // when the answer is sent; after that, when a watch ends
    kube::Pings pings{};
    SteadyTime next_ping = kube::kNever;
    int revision = 0;
    kube::Response response;
    std::string unsent;
    std::optional<Accident> accident;
    bool accepted = false;
    bool complete = false;
    bool paused = false;
    bool dead = false;
    bool over = false;

    bool Has(std::string_view text) const { return request.path.find(text) != std::string::npos; }
    // The number that follows `text` in the URL.
    int Number(std::string_view text) const {
      return std::stoi(request.path.substr(request.path.find(text) + text.size()));
    }
    SteadyTime PingDeadline() const { return next_ping + pings.patience; }
    void Break(size_t after_bytes) {
      unsent.resize(after_bytes);
      response.error = "the connection broke";
      response.cut = true;
      complete = true;
    }
  };

  class Ticket : public kube::Transfer {
   public:
    explicit Ticket(std::shared_ptr<Exchange> exchange) : exchange_(std::move(exchange)) {}
    ~Ticket() override { exchange_->over = true; }
    void SetPaused(bool paused) override { exchange_->paused = paused; }

   private:
    std::shared_ptr<Exchange> exchange_;
  };

  struct Remainder {
    int revision;
    Strings items;
  };

  size_t Below(size_t bound) { return random_() % bound; }

  template <typename Visitor>
  void ForEachWatch(Visitor visit) {
    for (const auto& exchange : exchanges_) {
      if (exchange->verb == Verb::kWatch && exchange->response.status == 200) visit(*exchange);
    }
  }

  static void Route(Exchange& exchange) {
    const std::string& url = exchange.request.path;
    const size_t query = std::min(url.find('?'), url.size());
    for (size_t start = 1; start < query; start += exchange.path.back().size() + 1) {
      exchange.path.push_back(url.substr(start, std::min(url.find('/', start), query) - start));
    }
    if (query == url.size()) {
      exchange.verb = exchange.path.size() == 1 ? Verb::kGroups : Verb::kResources;
      return;
    }
    exchange.verb = exchange.Has("watch=")           ? Verb::kWatch
                    : exchange.Has("continue=")      ? Verb::kNextPage
                    : exchange.Number("limit=") == 1 ? Verb::kProbe
                                                     : Verb::kList;
    exchange.kind = exchange.Number("/kind");
  }

  bool ServeAll() {
    bool any = false;
    for (const auto& exchange : exchanges_) {
      any = Serve(*exchange) || any;
      any = Ping(*exchange) || any;
    }
    return any;
  }

  // These two return whether the client heard anything.
  bool Ping(Exchange& watch) {
    if (watch.over || now < watch.next_ping) return false;
    if (watch.dead || mode == Mode::kFrozen) {
      if (now < watch.PingDeadline()) return false;
      watch.over = true;
      watch.handlers.done({.error = "no answer to a ping"});
    } else if (silence_cut_after && now - watch.started >= *silence_cut_after) {
      watch.over = true;
      watch.handlers.done(
          {.error = "the stream was reset", .cut = true, .reset = true, .status = 200});
    } else {
      if (watch.accepted) watch.handlers.alive(now - watch.next_ping);
      watch.next_ping += watch.pings.interval;
    }
    return true;
  }

  bool Serve(Exchange& exchange) {
    exchange.dead = exchange.dead || mode == Mode::kBlackHole;
    if (exchange.over || exchange.dead || mode == Mode::kFrozen) return false;
    if (mode == Mode::kDown || mode == Mode::kCutting) {
      exchange.Break(0);
      exchange.response.cut = exchange.accepted || mode == Mode::kCutting;  // else it is refused
    }
    if (!exchange.complete && cut_next.erase(exchange.verb) > 0) exchange.Break(0);
    if (exchange.response.status == 0 && !exchange.complete) {
      if (now >= exchange.due) Answer(exchange);
      if (exchange.response.status == 0) return false;
    }
    if (!exchange.complete) {
      Follow(exchange);
      exchange.complete = exchange.complete || now >= exchange.due;
    }
    if (exchange.accident && !exchange.unsent.empty()) Befall(exchange);

    bool heard = !exchange.unsent.empty() && !exchange.paused;
    if (exchange.response.status == 200 && !std::exchange(exchange.accepted, true)) {
      exchange.handlers.accepted();
      heard = true;
    }
    const size_t largest = std::min<size_t>(exchange.unsent.size(), 16 << 10);
    while (!exchange.unsent.empty() && !exchange.over && !exchange.paused) {
      const std::string piece = exchange.unsent.substr(0, 1 + Below(largest));
      exchange.unsent.erase(0, piece.size());
      exchange.handlers.data(piece);
    }
    if (!exchange.unsent.empty()) return heard;
    if (!exchange.complete || exchange.dead || std::exchange(exchange.over, true)) return heard;
    exchange.handlers.done(exchange.response);
    return true;
  }

  void Befall(Exchange& exchange) {
    const size_t kept = Below(exchange.unsent.size());
    if (exchange.accident == Accident::kCut) exchange.Break(kept);
    exchange.unsent.resize(kept);
    exchange.dead = exchange.accident == Accident::kDeath;
    exchange.complete = true;
  }

  int Refusal(const Exchange& exchange) {
    if (refuse_all != 0 || exchange.verb == Verb::kGroups) return refuse_all;
    if (exchange.verb == Verb::kResources) {
      for (const auto& [kind, refused] : refusals) {
        if (refused.discovery != 0 && etcd.kinds[kind].group == exchange.path[1]) {
          return refused.discovery;
        }
      }
      return 0;
    }
    const Refusals& refused = refusals[exchange.kind];
    if (exchange.verb == Verb::kWatch) return refused.watch;
    if (mode == Mode::kEtcdFrozen) return kHang;
    return exchange.verb == Verb::kNextPage && refused.next_page != 0 ? refused.next_page
                                                                      : refused.list;
  }

  int Mishap(Exchange& exchange) {
    if (accidents.empty() || (exchange.verb == Verb::kGroups && Below(4) > 0) || Below(2) == 0) {
      return 0;
    }
    const Accident accident = accidents.back();
    if (accident == Accident::kExpiry && exchange.verb != Verb::kNextPage) return 0;
    accidents.pop_back();
    switch (accident) {
      case Accident::kExpiry:
        return 410;
      case Accident::kThrottle:
        return 429;
      case Accident::kServerError:
        return 503;
      case Accident::kNotFound:
        return exchange.verb == Verb::kResources ? 503 : 404;
      default:
        exchange.accident = accident;
        return 0;
    }
  }

  void Answer(Exchange& exchange) {
    int status = Refusal(exchange);
    if (status == kHang) {
      if (!exchange.Has("timeout=")) return;
      exchange.due = exchange.started + 1ms * exchange.Number("timeout=");
      if (now < exchange.due) return;
      status = 504;
    }
    if (status == 0) status = Mishap(exchange);
    exchange.complete = true;
    if (status == kWebhook) {
      exchange.response = {.status = 500, .error_body = R"({"message":"conversion webhook down"})"};
    } else if (status != 0) {
      exchange.response.status = status;
      if (status == 429) exchange.response.retry_after = retry_after;
    } else if (exchange.verb == Verb::kGroups) {
      AnswerGroups(exchange);
    } else if (exchange.verb == Verb::kResources) {
      AnswerResources(exchange);
    } else if (etcd.kinds[exchange.kind].version != exchange.path[2]) {
      exchange.response.status = 404;
    } else {
      exchange.response.status = 200;
      exchange.verb == Verb::kWatch ? OpenWatch(exchange) : AnswerPage(exchange);
    }
  }

  void AnswerGroups(Exchange& exchange) const {
    std::map<std::string, std::map<std::string, Strings>> groups;
    for (const Kind& kind : etcd.kinds) {
      if (kind.version.empty()) continue;
      groups[kind.group][kind.version].push_back(
          Cat(R"({"resource":")", kind.name, R"(s","responseKind":{"kind":")", kind.name,
              R"("},"scope":"Namespaced","verbs":["list"]})"));
    }
    Strings items;
    for (const auto& [group, served] : groups) {
      Strings versions;
      for (const auto& [version, kinds] : served) {
        // For legacy discovery the resources go under an unknown key, so they only change the ETag.
        versions.push_back(Cat(R"({"version":")", version, R"(",")",
                               features.aggregated_discovery ? "resources" : "unknown", R"(":[)",
                               Join(kinds, ","), "]}"));
      }
      items.push_back(
          Cat(R"({"metadata":{"name":")", group, R"("},"versions":[)", Join(versions, ","), "]}"));
    }
    exchange.response.etag = Cat("[", Join(items, ","), "]");
    exchange.response.status = exchange.response.etag == exchange.request.if_none_match ? 304 : 200;
    if (exchange.response.status == 304) return;
    exchange.unsent =
        Cat(R"({"kind":"APIGroupDiscoveryList","items":)", exchange.response.etag, "}");
  }

  void AnswerResources(Exchange& exchange) const {
    Strings resources;
    for (const Kind& kind : etcd.kinds) {
      if (kind.group != exchange.path[1] || kind.version != exchange.path[2]) continue;
      resources.push_back(Cat(R"({"kind":")", kind.name, R"(","name":")", kind.name,
                              R"(s","namespaced":true,"verbs":["list"]})"));
    }
    exchange.response.status = resources.empty() ? 404 : 200;
    if (resources.empty()) return;
    exchange.unsent = Cat(R"({"kind":"APIResourceList","resources":[)", Join(resources, ","), "]}");
  }

  static bool Selects(const Exchange& exchange, const Key& key, std::optional<Object> object) {
    return object && (exchange.path.size() == 4 || exchange.path[4] == key.first) &&
           (object->labelled || !exchange.Has("labelSelector="));
  }

  static std::string Json(const Key& key, const Object& object, int revision) {
    return Cat(R"({"metadata":{"namespace":")", key.first, R"(","name":")", key.second,
               R"(","uid":")", object.uid, R"(","resourceVersion":")", revision, R"("},"value":)",
               object.value, "}");
  }

  void AnswerPage(Exchange& exchange) {
    Remainder rest{etcd.revision};
    if (exchange.verb == Verb::kNextPage) {
      rest = remainders_.at(exchange.Number("continue="));
    } else if (exchange.verb == Verb::kList) {
      for (const auto& [key, object] : etcd.kinds[exchange.kind].objects) {
        if (Selects(exchange, key, object))
          rest.items.push_back(Json(key, object, object.revision));
      }
    }
    // A page may be short or empty and still not be the last.
    const size_t left = rest.items.size() - std::min(Below(4), rest.items.size());
    const Strings page(rest.items.begin() + static_cast<ptrdiff_t>(left), rest.items.end());
    rest.items.resize(left);
    exchange.unsent = Cat(R"({"items":[)", Join(page, ","), R"(],"kind":"AList","metadata":{)",
                          R"("continue":")", left > 0 ? Cat(remainders_.size()) : "",
                          R"(","resourceVersion":")", rest.revision, "\"}}");
    if (left > 0) remainders_.push_back(std::move(rest));
  }

  void OpenWatch(Exchange& watch) {
    watch.revision = watch.Number("resourceVersion=");
    watch.due = now + kSecond * watch.Number("timeoutSeconds=");
    const int error =
        watch.revision < etcd.kinds[watch.kind].oldest ? 410 : refusals[watch.kind].in_watch;
    watch.complete = error != 0;
    if (error > 200) watch.unsent = Cat(R"({"type":"ERROR","object":{"code":)", error, "}}\n");
  }

  // After a restore, a watch from the future hears nothing until the revision has caught up.
  void Follow(Exchange& watch) {
    if (watch.complete || watch.revision >= etcd.revision) return;
    const auto& changes = etcd.kinds[watch.kind].changes;
    const auto seen = [&](const Change& change) { return change.revision <= watch.revision; };
    for (auto change = std::partition_point(changes.begin(), changes.end(), seen);
         change != changes.end(); ++change) {
      const bool was = Selects(watch, change->key, change->before);
      const bool is = Selects(watch, change->key, change->after);
      if (!was && !is) continue;
      const Object object = (is ? change->after : change->before).value_or(Object());
      watch.unsent += Cat(R"({"type":")", was && is ? "MODIFIED" : (is ? "ADDED" : "DELETED"),
                          R"(","object":)", Json(change->key, object, change->revision), "}\n");
    }
    watch.revision = etcd.revision;
    if (Below(8) > 0) return;
    watch.unsent += Cat(R"({"type":"BOOKMARK","object":{"metadata":{"resourceVersion":")",
                        etcd.revision, "\"}}}\n");
  }

  std::minstd_rand& random_;
  std::list<std::shared_ptr<Exchange>> exchanges_;
  std::vector<Remainder> remainders_;
};

}  // namespace vitals::testing
