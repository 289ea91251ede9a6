#pragma once

#include <algorithm>
#include <optional>
#include <random>
#include <set>
#include <string>

#include "collectors/api/costs.h"
#include "config/config.h"
#include "exporter/source/json_splitter.h"
#include "exporter/source/kube/list_limiter.h"
#include "exporter/source/kube/scheduler.h"
#include "exporter/source/kube/timer.h"
#include "exporter/source/kube/transport.h"
#include "exporter/source/kube/watch_length.h"
#include "exporter/source/policies.h"
#include "exporter/store/store.h"

namespace vitals::kube {

// Accounts for the time that one kind's objects take, over all of its lists.
struct TimeAccount {
  Scheduler::Share share;
  // What each rule costs. Only an object that follows an overrun turn is timed, so a kind that
  // keeps up hardly pays for the timing.
  Costs costs;
  SteadyTime last_metered;
  bool meter_next = false;
};

// The state that the parts of a ClusterReader share. They all run on one thread. Each changes state
// only in its Tick(), which is called by a timer or returns when it must be called again.
struct ClusterContext {
  Transport* transport = nullptr;
  Store& store;
  Policies& policies;
  Timing timing;
  std::string cluster;
  Scope scope;
  std::string server;  // as in Provenance
  std::minstd_rand random;
  WatchLength watch_length;
  TimerQueue timers;
  Scheduler scheduler;
  TimeAccount common_time;  // of discovery and probes; each kind has its own
  size_t lists = 0;
  ListLimiter limiter{lists};
  // All kinds share these two parsers, so no Field of theirs may outlast a handler.
  Document objects;
  Document envelopes;

  bool awaits_evidence = false;  // the first lists of evidence are under way
  bool awaits_policies = false;  // the first lists of HealthPolicies are under way
  bool holds_policies = true;    // the HealthPolicies' own first verdicts are still held back

  // The lists write these, and the ClusterReader reads them.
  size_t events = 0;
  size_t forbidden_lists = 0;
  bool rights_granted = false;            // a list that was refused has succeeded
  std::set<std::string> groups_in_doubt;  // one of their kinds has answered 404
  bool lists_changed = false;             // the state of a list has changed

  SteadyTime Now() const { return store.clocks().steady(); }
  // These two give an empty value for what is not valid JSON.
  Field ParseEnvelope(const RawObject& raw) {
    return envelopes.Parse(raw.json).value_or(Field()).Quiet();
  }
  Arrival ParseObject(const RawObject& raw) {
    return {objects, objects.Parse(raw.json).value_or(Field()), raw.excess};
  }
  // Keeps replicas, and the kinds of one cluster, from asking in step.
  Duration Jitter(Duration span, double least, double most) {
    return span * std::uniform_real_distribution(least, most)(random);
  }
  // How long objects count as current when nothing confirms them.
  Duration FreshFor() const {
    return std::max(1.5 * timing.watch, 2 * (timing.probe + timing.request));
  }
  // A list that lags this much is reported as behind.
  Duration MostLag() const { return timing.request / 2; }
  std::string Prefix() const { return cluster.empty() ? "" : cluster + ": "; }
};

class Backoff {
 public:
  // The server's Retry-After is a floor.
  Duration Next(ClusterContext& context, std::optional<Duration> retry_after = {}) {
    constexpr Duration kLongest = 10s;  // so that a server's return is followed within 30 s
    constexpr Duration kLongestObeyed = 5 * kMinute;
    const Duration wait = context.Jitter(step_, 0.5, 1);
    step_ = std::min(2 * step_, kLongest);
    return wait + std::clamp(retry_after.value_or(0s), Duration(), kLongestObeyed);
  }
  void Reset() { *this = {}; }

 private:
  Duration step_ = 0.5s;
};

}  // namespace vitals::kube
