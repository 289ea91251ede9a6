#include "collectors/hoprd/kinds.h"
#include "collectors/hoprd/status.h"

namespace vitals::hoprd {
namespace identity_hoprd {

const Gauge kInfo{"identityhoprd_info",
                  "Always 1. The identity's pool, and the node that uses it.",
                  {"identity_pool", "hoprd"}};
const Phases kPhases{"identityhoprd", {"Initialized", "Ready", "InUse", "Failed", "Deleting"}};

constexpr Reason kReady{Health::kHealthy, "Ready", "The phase is Ready.",
                        "Free for a node to use."};
constexpr Reason kInUse{Health::kHealthy, "InUse", "The phase is InUse.", "In use by a node."};

void Collect(const Field& identity, Report& report) {
  const Field status = identity["status"];
  const auto phase = status["phase"].TextOr();

  report.Set(kInfo, 1,
             {{"identity_pool", identity["spec"]["identityPoolName"].TextOr()},
              {"hoprd", status["hoprdNodeName"].TextOr()}});
  report.SetPhase(kPhases, phase);

  JudgeFailureOrStart(identity, report);
  JudgeByPhase(phase, {&kInitialized, &kReady, &kInUse}, report);
}

}  // namespace identity_hoprd

Kind IdentityHoprd() {
  using namespace identity_hoprd;
  Lifecycle lifecycle = HoprLifecycle();
  // After a harmless edit, observedGeneration stays behind for good.
  lifecycle.unobserved = nullptr;
  return {
      .selector = Resource{kGroup, "IdentityHoprd", "identityhoprds"},
      .collectors = {{.families = Families::Of(kInfo, kPhases),
                      .reasons = {&kNoStatus, &kFailed, &kStuckInitializing, &kInitialized, &kReady,
                                  &kInUse, &kUnknownPhase},
                      .collect = Collect}},
      .lifecycle = lifecycle,
      .thresholds = {&kInitializingLimit},
      .secrets = {.exposed =
                      "Each node's key store, in `spec.identityFile`, and its wallet addresses.",
                  .printable = {".status"}},
      .on_by_default = false,
      .relate = RelateToPool,
      .advice = {{"NoStatus", "Check that its pool exists, and that the operator is running."}}};
}

}  // namespace vitals::hoprd
