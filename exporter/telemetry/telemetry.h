#pragma once

#include <prometheus/metric_family.h>

#include <array>
#include <atomic>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// The exporter's own metrics. There is one set for the process, and it is thread-safe.
namespace vitals::telemetry {

struct KindName {
  std::string cluster;
  std::string group;
  std::string kind;
};

enum class EventType { kAdded, kModified, kDeleted };

// The counters of one kind share its series, which are removed with the last counter.
class EventCounter {
 public:
  using Counts = std::array<std::atomic<uint64_t>, 3>;  // by EventType

  explicit EventCounter(const KindName& kind);
  void Increment(EventType type) { ++(*counts_)[static_cast<size_t>(type)]; }

 private:
  std::shared_ptr<Counts> counts_;
};

// Keeps the current series after their counters are gone, for a push that follows the reading.
void KeepEventCounts();
// `code` is an HTTP status, or "error" for an exchange that broke.
void CountRequest(const std::string& cluster, const std::string& code);
// These return true the first time for a field, metric or object, so that it is logged only once.
bool CountUnreadable(const KindName& kind, const std::string& field);
bool CountDuplicates(const std::string& metric, size_t series);
bool CountRefused(const KindName& kind, uint64_t object);
void ObserveScrape(double seconds);
void NoteConfigLoad(bool successful, size_t errors);
void NotePush();
void NoteStateSaved(bool saved);
void CountStateFault(const std::string& cause);
void CountDroppedChange();

std::vector<prometheus::MetricFamily> Collect();
// Only the families that depend on the input alone, so that a one-shot run is repeatable.
std::vector<prometheus::MetricFamily> CollectOfInput();

struct Description {
  std::string name;
  std::string type;
  std::string help;
  std::vector<std::string> labels;
};

// Every family that Collect() can give.
std::vector<Description> Describe();

}  // namespace vitals::telemetry
