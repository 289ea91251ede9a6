#include "collectors/hoprd/kinds.h"
#include "collectors/hoprd/status.h"

namespace vitals::hoprd {
namespace cluster_hoprd {

const Gauge kInfo{"clusterhoprd_info",
                  "Always 1. The version and the identity pool of the nodes.",
                  {"version", "identity_pool"}};
const Phases kPhases{"clusterhoprd",
                     {"Initialized", "NotScaled", "Scaling", "Ready", "Failed", "Deleting"}};
const Gauge kEnabled{"clusterhoprd_enabled", "Whether the nodes are meant to run."};
const Gauge kDesiredNodes{"clusterhoprd_desired_nodes", "Nodes that the spec asks for."};
const Gauge kCurrentNodes{"clusterhoprd_current_nodes",
                          "The operator's tally of nodes, which can drift, also below 0."};

constexpr Reason kNotScaled{Health::kProgressing, "NotScaled", "The phase is NotScaled.",
                            "Nodes are still to be added or removed."};
constexpr Reason kScaling{Health::kProgressing, "Scaling", "The phase is Scaling.",
                          "A node is being added or removed."};
constexpr Reason kDisabled{Health::kSuspended, "Disabled", "Ready, and `spec.enabled` is false.",
                           "Switched off."};
constexpr Reason kScaledToZero{Health::kSuspended, "ScaledToZero", "Ready, and `replicas` is 0.",
                               "Scaled to zero nodes."};
constexpr Reason kReplicaMismatch{Health::kDegraded, "ReplicaMismatch",
                                  "Ready, but `currentNodes` differs from `replicas`.",
                                  "Ready, but the operator counts {detail} nodes.",
                                  "Count its Hoprd objects. The operator's tally may have drifted, "
                                  "or an edit cleared a failure to create one."};
constexpr Reason kReady{Health::kHealthy, "Ready", "The phase is Ready.",
                        "Its nodes exist; each has a verdict of its own."};

void Collect(const Field& cluster, Report& report) {
  const Field spec = cluster["spec"], status = cluster["status"];
  const auto phase = status["phase"].TextOr();
  const auto desired = spec["replicas"].AsNumber(), current = status["currentNodes"].AsNumber();

  report.Set(kInfo, 1,
             {{"version", spec["version"].Verbatim().TextOr()},
              {"identity_pool", spec["identityPoolName"].TextOr()}});
  report.SetPhase(kPhases, phase);
  report.Set(kEnabled, Enabled(cluster));
  report.Set(kDesiredNodes, desired);
  report.Set(kCurrentNodes, current);

  JudgeFailureOrStart(cluster, report);
  if (phase == "Ready") {
    if (IsSwitchedOff(cluster, report)) return report.Is(kDisabled);
    if (desired == 0) return report.Is(kScaledToZero);
    JudgeType(cluster, {"spec", "replicas"}, Field::Type::kNumber, report);
    JudgeType(cluster, {"status", "currentNodes"}, Field::Type::kNumber, report);
    if (desired && current && *desired != *current) {
      return report.Is(kReplicaMismatch, {Cat(*current, " of ", *desired)});
    }
  }
  JudgeByPhase(phase, {&kInitialized, &kNotScaled, &kScaling, &kReady}, report);
}

}  // namespace cluster_hoprd

Kind ClusterHoprd() {
  using namespace cluster_hoprd;
  return {.selector = Resource{kGroup, "ClusterHoprd", "clusterhoprds"},
          .collectors = {{.families =
                              Families::Of(kInfo, kPhases, kEnabled, kDesiredNodes, kCurrentNodes),
                          .reasons = {&kNoStatus, &kFailed, &kSpecNotObserved, &kStuckInitializing,
                                      &kInitialized, &kNotScaled, &kScaling, &kUnreadableField,
                                      &kDisabled, &kScaledToZero, &kReplicaMismatch, &kReady,
                                      &kUnknownPhase},
                          .collect = Collect}},
          .lifecycle = HoprLifecycle(),
          .thresholds = {&kInitializingLimit},
          .secrets = {.exposed = kNodeSecrets, .printable = {".status"}},
          .relate = RelateToPool};
}

}  // namespace vitals::hoprd
