#include "exporter/series/own_families.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "exporter/collect/label_text.h"
#include "exporter/series/incident_series.h"
#include "exporter/series/verdict_series.h"
#include "exporter/store/operators.h"

namespace vitals {
namespace {

const Gauge kObjects{
    "objects", "Objects with each verdict.", {"group", "kind", "state"}, Identity::kNone};
const Gauge kObjectsNotReported{
    "objects_not_reported",
    "Those of the unknown objects whose kind never reports health, which is no fault.",
    {"group", "kind"},
    Identity::kNone};
const Gauge kKindInfo{
    "kind_info",
    "The operator of a kind that has objects, and whether they are runs, which end; always 1.",
    {"group", "kind", "operator", "run"},
    Identity::kNone};
const Gauge kDeadOperator{
    "dead_operator",
    "The workload or Lease that stands for a dead operator, with that operator's name; always 1.",
    {"group", "kind", "operator"}};
const Gauge kSourceState{"source_state",
                         "1 for the kind's freshness: syncing, live, stale, absent or forbidden.",
                         {"group", "kind", "state"},
                         Identity::kNone};
const Gauge kSourceRoot{"source_root",
                        "The dead webhook because of which a kind cannot be read; always 1.",
                        {"group", "kind", "root"},
                        Identity::kNone};
const Gauge kLastContact{"source_last_contact_timestamp_seconds",
                         "Time at which the kind's objects were last known to be current.",
                         {"group", "kind"},
                         Identity::kNone};
const Gauge kNotCovered{"kinds_not_covered",
                        "Kinds that were found and may not be listed. Absent if there are none.",
                        {},
                        Identity::kNone};
const Gauge kNotCoveredNeeded{
    "kinds_not_covered_needed",
    "1 for each of those that is known to report health, and so makes the overall state unknown.",
    {"group", "kind"},
    Identity::kNone};
const Gauge kShard{"shard_info",
                   "The shard that this process serves; always 1.",
                   {"shard", "total_shards"},
                   Identity::kNone};
const Gauge kClusterShards{"cluster_shards",
                           "Shards that it takes to serve all of a cluster. The label is the one "
                           "that this process serves.",
                           {"shard"},
                           Identity::kNone};

using Lines = std::vector<std::pair<std::string, double>>;

std::string With(std::string labels, std::string_view name, std::string_view value) {
  AppendLabel(labels, name, value);
  return labels;
}

// Whether the kind's objects are runs. A team's policy cannot decide that for the whole kind.
bool HoldsRuns(const Snapshot::Source& source) {
  return std::ranges::any_of(source.parts, [](const Snapshot::Part& part) {
    return std::ranges::any_of(part.schema->steps, [](const Schema::Step& step) {
      return step.kind->is_run && !step.policy;
    });
  });
}

void CountVerdicts(const Snapshot::Source& source, const std::string& labels, Lines& objects,
                   Lines& not_reported) {
  std::array<double, kHealthStates.size()> counts{};
  double silent = 0;
  // A kind that was never listed has an unknown count, not 0.
  bool judged =
      std::ranges::any_of(source.parts, [](const auto& part) { return part.schema->Judges(); });
  source.ForEachRow([&](const Row& row) {
    if (!row.record().header().in_shard) return;
    judged = true;
    ++counts[static_cast<size_t>(row.state)];
    if (row.not_reported) ++silent;
  });
  if (!judged) return;
  for (const Health state : kHealthStates) {
    objects.emplace_back(With(labels, "state", Name(state)), counts[static_cast<size_t>(state)]);
  }
  not_reported.emplace_back(labels, silent);
}

void AddDeadOperators(const Snapshot::Source& source, const Operators& operators, Lines& dead) {
  if (!source.only_evidence) return;
  source.ForEachRow([&](const Row& row) {
    const std::string_view name = operators.Of(row);
    if (!row.record().header().in_shard || name == operators.Of(source)) return;
    dead.emplace_back(With(Cat(KindLabels(source), row.identity()), "operator", name), 1);
  });
}

}  // namespace

Families OwnFamilies() {
  Families all = VerdictFamilies();
  all.Add(Families::Of(kObjects, kObjectsNotReported, kKindInfo, kDeadOperator, kSourceState,
                       kSourceRoot, kLastContact, kNotCovered, kNotCoveredNeeded, kShard,
                       kClusterShards));
  return all;
}

std::string KindLabels(const SourceStatus& source) {
  std::string labels;
  if (!source.cluster.empty()) AppendLabel(labels, "cluster", source.cluster);
  AppendLabel(labels, "group", source.group());
  AppendLabel(labels, "kind", source.kind());
  return labels;
}

void WriteSourceSeries(const Snapshot& snapshot, const ScrapeOptions& options, SeriesSink& sink) {
  const std::string shard = std::to_string(options.shard);
  Lines states, roots, contacts, objects, not_reported, needed, kinds, dead;
  std::map<std::string, double> not_covered, shards;
  const Operators operators(snapshot);
  for (const Snapshot::Source& source : snapshot.sources) {
    if (!source.InMetrics()) continue;
    const std::string labels = KindLabels(source);
    const std::string cluster = source.cluster.empty() ? "" : With("", "cluster", source.cluster);
    shards[With(cluster, "shard", shard)] = options.total_shards;
    if (std::ranges::any_of(source.parts, [](const auto& part) { return part.rows > 0; })) {
      kinds.emplace_back(With(With(labels, "operator", operators.Of(source)), "run",
                              HoldsRuns(source) ? "true" : "false"),
                         1);
    }
    AddDeadOperators(source, operators, dead);
    if (source.state == Freshness::kNotCovered) {
      ++not_covered[cluster];
      if (source.needed) needed.emplace_back(labels, 1);
    } else {
      for (const Freshness state : kFreshnessStates) {
        states.emplace_back(With(labels, "state", Name(state)), state == source.state ? 1 : 0);
      }
    }
    if (source.root) roots.emplace_back(With(labels, "root", RootLabel(*source.root)), 1);
    if (source.last_contact)
      contacts.emplace_back(labels, std::floor(UnixSeconds(*source.last_contact)));
    // The `shard` label lets rules take the maximum over replicas, and then add up the shards.
    CountVerdicts(source, options.total_shards > 1 ? With(labels, "shard", shard) : labels, objects,
                  not_reported);
  }

  const auto write = [&](const Family& family, const Lines& rows) {
    sink.Begin(family);
    for (const auto& [labels, value] : rows) sink.Add({labels}, value);
  };
  write(
      kShard,
      {{With(With("", "shard", shard), "total_shards", std::to_string(options.total_shards)), 1}});
  write(kClusterShards, {shards.begin(), shards.end()});
  write(kKindInfo, kinds);
  write(kSourceState, states);
  write(kSourceRoot, roots);
  write(kLastContact, contacts);
  write(kNotCovered, {not_covered.begin(), not_covered.end()});
  write(kNotCoveredNeeded, needed);
  if (options.wanted(kDeadOperator.name)) write(kDeadOperator, dead);
  if (options.wanted(kObjects.name)) write(kObjects, objects);
  if (options.wanted(kObjectsNotReported.name)) write(kObjectsNotReported, not_reported);
}

}  // namespace vitals
