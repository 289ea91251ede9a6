#include "exporter/telemetry/telemetry.h"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include <atomic>
#include <map>
#include <set>

#include "base/mutex.h"
#include "base/result.h"
#include "base/text.h"
#include "base/version.h"
#include "exporter/telemetry/process.h"

namespace vitals::telemetry {
namespace {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Gauge;
using prometheus::Histogram;

// Users choose the names of objects and fields, so the number that is kept must be limited.
constexpr size_t kMostNamed = 1000;
constexpr size_t kLongestField = 200;
constexpr const char* kEventsHelp = "Watch events received.";

struct Metrics {
  Metrics() { build.Add({{"version", Version()}}).Set(1); }

  template <typename Metric>
  Family<Metric>& Declare(const char* type, const char* suffix, const char* help, Strings labels) {
    const std::string name = Cat("kube_vitals_", suffix);
    described.push_back({name, type, help, std::move(labels)});
    return prometheus::detail::Builder<Metric>().Name(name).Help(help).Register(registry);
  }

  prometheus::Registry registry;
  std::vector<Description> described;
  std::atomic<size_t> unreadable_fields = 0;
  Mutex mutex;
  std::set<uint64_t> refused_objects ABSL_GUARDED_BY(mutex);
  // These are kept outside the registry, where removing a series searches through all of them.
  std::map<std::array<std::string, 3>, std::weak_ptr<EventCounter::Counts>> event_counts
      ABSL_GUARDED_BY(mutex);
  std::vector<std::shared_ptr<EventCounter::Counts>> kept_counts ABSL_GUARDED_BY(mutex);

  Family<Gauge>& build =
      Declare<Gauge>("gauge", "build_info", "The version of kube-vitals.", {"version"});
  Family<Counter>& requests = Declare<Counter>(
      "counter", "api_requests_total",
      "Requests to the API server, by HTTP status; error is one that broke or timed out.",
      {"code"});
  Family<Counter>& events =
      Declare<Counter>("counter", "events_total", kEventsHelp, {"group", "kind", "type"});
  Family<Counter>& unreadable = Declare<Counter>(
      "counter", "unreadable_fields_total",
      "Times that a field, or the value of a configured metric, was there but could not be read.",
      {"group", "kind", "field"});
  Family<Counter>& refused =
      Declare<Counter>("counter", "refused_objects_total",
                       "Times that an object was past an input limit.", {"group", "kind"});
  Family<Counter>& duplicates =
      Declare<Counter>("counter", "duplicate_series_total",
                       "Times that a value was dropped because its series had one.", {"metric"});
  Family<Histogram>& scrapes = Declare<Histogram>("histogram", "scrape_duration_seconds",
                                                  "Time taken to write and send /metrics.", {});
  Family<Gauge>& reload_successful =
      Declare<Gauge>("gauge", "config_last_reload_successful",
                     "0 while a config file on disk is not the one in use, because it is bad.", {});
  Family<Gauge>& reload_time =
      Declare<Gauge>("gauge", "config_last_reload_success_timestamp_seconds",
                     "Time at which all config files last loaded.", {});
  Family<Gauge>& config_errors =
      Declare<Gauge>("gauge", "config_errors", "Errors in the config files on disk.", {});
  Family<Gauge>& push_time = Declare<Gauge>("gauge", "push_timestamp_seconds",
                                            "Time of the run that pushed; only with --push.", {});
  Family<Gauge>& state_saved =
      Declare<Gauge>("gauge", "state_last_write_successful",
                     "0 while the state folder cannot be written; only with --state-dir.", {});
  Family<Counter>& state_faults = Declare<Counter>(
      "counter", "state_errors_total",
      "Failed writes to the state folder, and damaged files set aside: full, read_only, damaged or "
      "other.",
      {"cause"});
  Family<Counter>& dropped_changes =
      Declare<Counter>("counter", "history_dropped_changes_total",
                       "Changes dropped from a full queue before they reached the history.", {});
};

Metrics& Own() {
  static Metrics metrics;
  return metrics;
}

prometheus::Labels InCluster(const std::string& cluster, prometheus::Labels labels) {
  if (!cluster.empty()) labels["cluster"] = cluster;
  return labels;
}

prometheus::Labels OfKind(const KindName& kind, prometheus::Labels labels = {}) {
  labels.insert({{"group", kind.group}, {"kind", kind.kind}});
  return InCluster(kind.cluster, std::move(labels));
}

bool AddAndTellIfFirst(Counter& counter, double amount) {
  const bool first = counter.Value() == 0;
  counter.Increment(amount);
  return first;
}

prometheus::MetricFamily CollectEvents() {
  constexpr std::array kTypes = {"added", "modified", "deleted"};
  prometheus::MetricFamily family{Own().events.GetName(), kEventsHelp,
                                  prometheus::MetricType::Counter};
  const MutexLock lock(Own().mutex);
  std::erase_if(Own().event_counts, [](const auto& entry) { return entry.second.expired(); });
  family.metric.reserve(kTypes.size() * Own().event_counts.size());
  for (const auto& [name, shared] : Own().event_counts) {
    const KindName kind{name[0], name[1], name[2]};
    const auto counts = shared.lock();
    for (size_t type = 0; counts && type < kTypes.size(); ++type) {
      prometheus::ClientMetric& metric = family.metric.emplace_back();
      metric.label = {{"group", kind.group}, {"kind", kind.kind}, {"type", kTypes[type]}};
      if (!kind.cluster.empty())
        metric.label.insert(metric.label.begin(), {"cluster", kind.cluster});
      metric.counter.value = static_cast<double>((*counts)[type]);
    }
  }
  return family;
}

}  // namespace

EventCounter::EventCounter(const KindName& kind) {
  const MutexLock lock(Own().mutex);
  auto& shared = Own().event_counts[{kind.cluster, kind.group, kind.kind}];
  counts_ = shared.lock();
  if (!counts_) shared = counts_ = std::make_shared<Counts>();
}

void KeepEventCounts() {
  const MutexLock lock(Own().mutex);
  for (const auto& [name, shared] : Own().event_counts) Own().kept_counts.push_back(shared.lock());
}

void CountRequest(const std::string& cluster, const std::string& code) {
  Own().requests.Add(InCluster(cluster, {{"code", code}})).Increment();
}

bool CountUnreadable(const KindName& kind, const std::string& field) {
  auto labels = OfKind(kind, {{"field", Shorten(field, kLongestField)}});
  if (!Own().unreadable.Has(labels) && ++Own().unreadable_fields > kMostNamed) {
    labels["field"] = "other";
  }
  return AddAndTellIfFirst(Own().unreadable.Add(labels), 1);
}

bool CountDuplicates(const std::string& metric, size_t series) {
  return AddAndTellIfFirst(Own().duplicates.Add({{"metric", metric}}), static_cast<double>(series));
}

bool CountRefused(const KindName& kind, uint64_t object) {
  Own().refused.Add(OfKind(kind)).Increment();
  const MutexLock lock(Own().mutex);
  return Own().refused_objects.size() < kMostNamed && Own().refused_objects.insert(object).second;
}

void ObserveScrape(double seconds) {
  Own()
      .scrapes.Add({}, Histogram::BucketBoundaries{0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10})
      .Observe(seconds);
}

void NoteConfigLoad(bool successful, size_t errors) {
  Own().reload_successful.Add({}).Set(successful ? 1 : 0);
  Own().config_errors.Add({}).Set(static_cast<double>(errors));
  if (successful) Own().reload_time.Add({}).SetToCurrentTime();
}

void NotePush() { Own().push_time.Add({}).SetToCurrentTime(); }

void NoteStateSaved(bool saved) { Own().state_saved.Add({}).Set(saved ? 1 : 0); }

void CountStateFault(const std::string& cause) {
  Own().state_faults.Add({{"cause", cause}}).Increment();
}

void CountDroppedChange() { Own().dropped_changes.Add({}).Increment(); }

std::vector<prometheus::MetricFamily> Collect() {
  auto families = Own().registry.Collect();
  if (auto events = CollectEvents(); !events.metric.empty()) families.push_back(std::move(events));
  for (auto& family : CollectProcess()) families.push_back(std::move(family));
  return families;
}

std::vector<prometheus::MetricFamily> CollectOfInput() {
  auto families = Own().registry.Collect();
  const Strings of_input = {Own().unreadable.GetName(),  Own().refused.GetName(),
                            Own().duplicates.GetName(),  Own().config_errors.GetName(),
                            Own().state_saved.GetName(), Own().state_faults.GetName()};
  std::erase_if(families, [&](const auto& family) { return !Contains(of_input, family.name); });
  return families;
}

std::vector<Description> Describe() {
  std::vector<Description> all = Own().described;
  for (const auto& family : CollectProcess()) {
    const bool counter = family.type == prometheus::MetricType::Counter;
    all.push_back({family.name, counter ? "counter" : "gauge", family.help});
  }
  return all;
}

}  // namespace vitals::telemetry
