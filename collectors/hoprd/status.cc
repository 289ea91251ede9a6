#include "collectors/hoprd/status.h"

namespace vitals::hoprd {

std::optional<bool> Enabled(const Field& object) {
  const Field enabled = object["spec"]["enabled"];
  return enabled ? enabled.AsBool() : true;
}

void JudgeLifecycle(const Field& object, Report& report) {
  const auto phase = object["status"]["phase"].TextOr();
  JudgeDeletion(object, report, phase == "Deleting");
  if (phase.empty()) report.Is(kNoStatus);
  if (phase == "Failed") report.Is(kFailed);
}

void JudgeGeneration(const Field& object, Report& report) {
  // With no status subresource, each status write raises the generation.
  if (report.resource().version == "v1alpha2") return;
  const double generation = object["metadata"]["generation"].AsNumber().value_or(1);
  const auto observed = object["status"]["observedGeneration"].AsNumber();
  if (observed && *observed < generation) {
    report.Is(kSpecNotObserved, {Cat("it has seen generation ", *observed, " of ", generation)});
  }
}

void JudgeStart(const Field& object, Report& report) {
  const auto phase = object["status"]["phase"].TextOr();
  if (phase != "Initializing" && phase != "Initialized") return;
  // Not from updateTimestamp, which each retry renews.
  if (const auto created = CreationTime(object)) {
    report.After(*created + report.thresholds().hoprd_initializing, kStuckInitializing,
                 {std::string(phase), created});
  }
}

}  // namespace vitals::hoprd
