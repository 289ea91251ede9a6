#include "collectors/hoprd/kinds.h"
#include "collectors/hoprd/status.h"

namespace vitals::hoprd {
namespace node {

const Gauge kInfo{"hoprd_info",
                  "Always 1. The node's version, its identity, and the objects it belongs to.",
                  {"version", "identity", "identity_pool", "cluster_hoprd"}};
const Phases kPhases{"hoprd", {"Initializing", "Running", "Stopped", "Failed", "Deleting"}};
const Gauge kEnabled{"hoprd_enabled", "Whether the node is meant to run."};
const Entries kFailures{"hoprd_failures_total",
                        "Entries into the phase Failed that were seen; each is a refused edit."};

constexpr Reason kInitializing =
    WithoutDeadline({Health::kProgressing, "Initializing", "The phase is Initializing.",
                     "Waiting for its identity or its pod."});
constexpr Reason kDisabled{Health::kSuspended, "Disabled", "Stopped, and `spec.enabled` is false.",
                           "Switched off."};
constexpr Reason kStopping{Health::kProgressing, "Stopping",
                           "Running, but `spec.enabled` is false.",
                           "Switched off, but still Running."};
constexpr Reason kStarting{Health::kProgressing, "Starting", "Stopped, but enabled.",
                           "Switched on, but still Stopped."};
constexpr Reason kRunning{Health::kHealthy, "Running", "The phase is Running.",
                          "The operator has started it."};

void Collect(const Field& node, Report& report) {
  const Field spec = node["spec"], status = node["status"];
  const auto phase = status["phase"].TextOr();

  report.Set(
      kInfo, 1,
      {{"version", spec["version"].Verbatim().TextOr()},
       // v1alpha2 has it in the status, v1alpha3 in the spec.
       {"identity", status["identityName"].TextOr(spec["identityName"].TextOr())},
       {"identity_pool", spec["identityPoolName"].TextOr()},
       {"cluster_hoprd", node["metadata"]["labels"]["hoprds.hoprnet.org/cluster"].TextOr()}});
  report.SetPhase(kPhases, phase);
  report.Set(kEnabled, Enabled(node));
  report.CountEntries(kFailures, phase == "Failed");

  JudgeFailureOrStart(node, report);
  if (phase == "Stopped") return report.Is(IsSwitchedOff(node, report) ? kDisabled : kStarting);
  if (phase == "Running" && IsSwitchedOff(node, report)) return report.Is(kStopping);
  JudgeByPhase(phase, {&kInitializing, &kRunning}, report);
}

}  // namespace node

Kind Hoprd() {
  using namespace node;
  return {.selector = Resource{kGroup, "Hoprd", "hoprds"},
          .collectors = {{.families = Families::Of(kInfo, kPhases, kEnabled, kFailures),
                          .reasons = {&kNoStatus, &kFailed, &kSpecNotObserved, &kStuckInitializing,
                                      &kInitializing, &kUnreadableField, &kDisabled, &kStopping,
                                      &kStarting, &kRunning, &kUnknownPhase},
                          .collect = Collect}},
          .lifecycle = HoprLifecycle(),
          .thresholds = {&kInitializingLimit},
          .secrets = {.exposed = kNodeSecrets, .printable = {".status"}},
          .relate = RelateToPool};
}

}  // namespace vitals::hoprd
