#include "collectors/conventions/metrics.h"

#include <algorithm>

#include "collectors/api/plain_text.h"

namespace vitals::conventions {
namespace {

const StateSet kCondition{"resource_condition",
                          "Status of each condition of a watched object.",
                          "status",
                          {"True", "False", "Unknown"},
                          {"group", "kind", "type"}};
const Gauge kConditionInfo{"resource_condition_info",
                           "The reason that a condition gives.",
                           {"group", "kind", "type", "reason"}};
const Gauge kTransition{"resource_condition_transition_timestamp_seconds",
                        "Time of a condition's last change of status.",
                        {"group", "kind", "type"}};
const Gauge kGenerationLag{"resource_generation_lag",
                           "Changes to the spec that the operator has not yet observed.",
                           {"group", "kind"}};
const Gauge kCreation{
    "resource_creation_timestamp_seconds", "Time of the object's creation.", {"group", "kind"}};
const Gauge kDeletion{"resource_deletion_timestamp_seconds",
                      "Time of the request to delete the object.",
                      {"group", "kind"}};

}  // namespace

Families ResourceFamilies() {
  return Families::Of(kCondition, kConditionInfo, kTransition, kGenerationLag, kCreation,
                      kDeletion);
}

void SetMetrics(const Field& object, std::span<const Condition> conditions,
                std::optional<double> judged, Report& report) {
  const Label group{"group", report.resource().group};
  const Label kind{"kind", report.resource().kind};
  for (const Condition& condition : conditions) {
    if (!IsPlainWord(condition.type)) continue;
    const Label type{"type", condition.type};
    report.SetState(kCondition, Name(condition.status), {group, kind, type});
    report.Set(kTransition, condition.since, {group, kind, type});
    if (!condition.reason.empty()) {
      report.Set(kConditionInfo, 1, {group, kind, type, {"reason", PlainText(condition.reason)}});
    }
  }

  const Field metadata = object["metadata"];
  const auto observed =
      std::max(ReadGeneration(object["status"].Quiet()["observedGeneration"]), judged);
  const auto generation = metadata["generation"].AsNumber();
  if (generation && observed) {
    report.Set(kGenerationLag, std::max(*generation - *observed, 0.0), {group, kind});
  }
  report.Set(kCreation, metadata["creationTimestamp"].AsTime(), {group, kind});
  report.Set(kDeletion, metadata["deletionTimestamp"].AsTime(), {group, kind});
}

}  // namespace vitals::conventions
