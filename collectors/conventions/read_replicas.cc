// Finds signs in counts of ready and wanted replicas, as Kubernetes' own workloads report them.

#include <algorithm>
#include <initializer_list>

#include "collectors/conventions/evidence.h"

namespace vitals::conventions {
namespace {

std::optional<double> FirstNumber(const Field& map, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const auto number = map[key].AsNumber()) return number;
  }
  return std::nullopt;
}

std::optional<double> Ready(const Field& status, double wanted, const Evidence& evidence) {
  const auto ready =
      FirstNumber(status, {"readyReplicas", "availableReplicas", "numberReady", "numberAvailable",
                           "readyInstances", "availableInstances", "readyNodes", "availableNodes",
                           "readyMembers", "currentHealthy", "ready", "updatedReadyReplicas"});
  if (ready) return ready;
  // Go omits a ready count of 0, but it can be inferred from a workload's other counts.
  if (const auto lacking = FirstNumber(status, {"unavailableReplicas", "numberUnavailable"})) {
    return *lacking > 0 ? std::optional(std::max(wanted - *lacking, 0.0)) : std::nullopt;
  }
  const auto pods =
      FirstNumber(status, {"updatedReplicas", "updatedNumberScheduled", "fullyLabeledReplicas"});
  return pods > 0 && !evidence[Meaning::kRolloutHeld] ? std::optional(0.0) : std::nullopt;
}

// Returns the sign of a rollout that is under way.
std::optional<Sign> ReadRollout(const Field& spec, const Field& status, double wanted,
                                Evidence& evidence) {
  const Field strategy = spec["updateStrategy"];
  const Field rolling = strategy["rollingUpdate"] ? strategy["rollingUpdate"] : strategy;
  if (rolling["paused"].AsBool() == true) {
    evidence.Add(Meaning::kRolloutHeld, {FieldSign{{}, "spec.updateStrategy is paused"}});
    return std::nullopt;
  }
  const auto updated = FirstNumber(status, {"updatedReplicas", "updatedNumberScheduled"});
  if (!updated || *updated >= wanted || strategy["type"].TextOr() == "OnDelete")
    return std::nullopt;
  const Field partition = rolling["partition"];
  const bool held = partition.AsNumber() > 0 || partition.TextOr("0%") != "0%";
  const Sign sign{CountSign{*updated, wanted, "updated"}};
  if (!held) return sign;
  evidence.Add(Meaning::kRolloutHeld, sign);
  return std::nullopt;
}

// Compares any other pair of counts, such as `readyPods` and `desiredPods`.
void ReadPairedCounts(const Field& status, Evidence& evidence) {
  for (Field::Cursor member(status); member.Next();) {
    const auto ready = member.value().AsNumber();
    if (!ready || !member.key().starts_with("ready")) continue;
    const std::string_view things = member.key().substr(std::string_view("ready").size());
    for (const char* word : {"desired", "expected", "matched", "total"}) {
      const auto wanted = status[Cat(word, things)].AsNumber();
      if (!wanted) continue;
      evidence.Add(ready < wanted ? Meaning::kTooFewReplicas : Meaning::kEnoughReplicas,
                   {CountSign{*ready, *wanted, "ready"}});
      break;
    }
  }
}

}  // namespace

void ReadReplicas(const Field& spec, const Field& status, Evidence& evidence) {
  if (evidence.done) return;
  // A Job reports its running pods in `active`.
  if (const auto active = status["active"].AsNumber(); active > 0 && status["startTime"]) {
    evidence.Add(Meaning::kRunning,
                 {FieldSign{{"", "active"}, "above 0"}, status["startTime"].AsTime()});
  }

  // The status is preferred, because an autoscaler may overrule the spec.
  auto wanted =
      FirstNumber(status, {"desiredReplicas", "desiredNumberScheduled", "desiredInstances",
                           "expectedReplicas", "expectedNodes", "expectedMachines"});
  const Mark mark = wanted ? kReadyOfDesired : kReadyOfSpec;
  if (!wanted) wanted = FirstNumber(spec, {"replicas", "replicaCount", "instances", "size"});
  if (!wanted) wanted = FirstNumber(status, {"replicas", "instances", "size"});
  if (!wanted) return ReadPairedCounts(status, evidence);

  const auto rollout = ReadRollout(spec, status, *wanted, evidence);
  const auto ready = Ready(status, *wanted, evidence);
  if (*wanted > 0) {
    const Sign count{CountSign{ready.value_or(0), *wanted, "ready"}};
    if (ready)
      evidence.Add(*ready < *wanted ? Meaning::kTooFewReplicas : Meaning::kEnoughReplicas, count);
    if (ready > 0) evidence.marks |= mark;
    if (!ready) evidence.omitted_count = {mark, Meaning::kTooFewReplicas, count};
    // With a selector, the count may be there only for the scale subresource.
    if (status["replicas"].AsNumber() > 0 && !status["selector"] && !status["labelSelector"])
      evidence.marks |= kCountsItsPods;
  }
  if (*wanted == 0 && (ready || spec["replicas"].AsNumber() == 0)) {
    evidence.Add(Meaning::kScaledToZero, {CountSign{ready.value_or(0), 0, "ready"}});
  }
  if (rollout) evidence.Add(Meaning::kTooFewReplicas, *rollout);
}

}  // namespace vitals::conventions
