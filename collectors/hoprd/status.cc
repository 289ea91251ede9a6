#include "collectors/hoprd/status.h"

#include "collectors/hoprd/kinds.h"

namespace vitals::hoprd {

std::optional<bool> Enabled(const Field& object) {
  const Field enabled = object["spec"]["enabled"];
  return enabled ? enabled.AsBool() : true;
}

bool IsSwitchedOff(const Field& object, Report& report) {
  JudgeType(object, {"spec", "enabled"}, Field::Type::kBool, report);
  return Enabled(object) == false;
}

Lifecycle HoprLifecycle() {
  return {.deleting_phase = "Deleting",
          .unobserved = &kSpecNotObserved,
          // With no status subresource, each status write raises the generation.
          .versions_without_generation = {"v1alpha2"},
          .first_phases = {}};
}

void JudgeFailureOrStart(const Field& object, Report& report) {
  const auto phase = object["status"]["phase"].TextOr();
  if (phase.empty()) report.Is(kNoStatus);
  // The operator never observes an edit that it refuses.
  if (phase == "Failed") report.Is(kFailed, {.whatever_the_generation = true});
  if (phase != "Initializing" && phase != "Initialized") return;
  // The time counts from the creation, since each retry renews updateTimestamp.
  if (const auto created = CreationTime(object)) {
    report.After(*created + report.threshold(kInitializingLimit), kStuckInitializing,
                 {std::string(phase), created});
  }
}

Kind WholeGroup() {
  return {.selector = Resource{kGroup},
          .secrets = {.hidden_keys = {"config", "env", "extraContainers", "identityFile"}}};
}

void RelateToPool(const Field& object, Notes& notes, Report& /*report*/) {
  if (object["status"]["phase"].TextOr() == "Failed") return;
  notes.DependsOn({kGroup, "IdentityPool", object["spec"]["identityPoolName"].TextOr()});
}

}  // namespace vitals::hoprd
