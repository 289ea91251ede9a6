#include "collectors/hoprd/kinds.h"
#include "collectors/hoprd/status.h"

namespace vitals::hoprd {
namespace identity_pool {

const Gauge kInfo{"identitypool_info", "Always 1. The HOPR network of the pool.", {"network"}};
const Phases kPhases{"identitypool", {"Initialized", "Ready", "OutOfSync", "Failed", "Deleting"}};
const Gauge kSize{"identitypool_size",
                  "The operator's tally of identities, which can drift, also below 0."};
const Gauge kLocked{"identitypool_locked",
                    "The operator's tally of identities in use, which can drift, also below 0."};

constexpr Reason kOutOfSync{Health::kDegraded, "OutOfSync", "The phase is OutOfSync.",
                            "The operator counts more identities in use than the pool holds.",
                            "Count the pool's IdentityHoprd objects. The operator never recounts, "
                            "so its tally may have drifted."};
constexpr Reason kReady{Health::kHealthy, "Ready",
                        "The phase is Ready, even if no identity is free.", "The pool is ready."};

void Collect(const Field& pool, Report& report) {
  const Field status = pool["status"];
  const auto phase = status["phase"].TextOr();

  report.Set(kInfo, 1, {{"network", pool["spec"]["network"].TextOr()}});
  report.SetPhase(kPhases, phase);
  report.Set(kSize, status["size"].AsNumber());
  report.Set(kLocked, status["locked"].AsNumber());

  JudgeFailureOrStart(pool, report);
  JudgeByPhase(phase, {&kInitialized, &kOutOfSync, &kReady}, report);
}

}  // namespace identity_pool

Kind IdentityPool() {
  using namespace identity_pool;
  return {.selector = Resource{kGroup, "IdentityPool", "identitypools"},
          .collectors = {{.families = Families::Of(kInfo, kPhases, kSize, kLocked),
                          .reasons = {&kNoStatus, &kFailed, &kSpecNotObserved, &kStuckInitializing,
                                      &kInitialized, &kOutOfSync, &kReady, &kUnknownPhase},
                          .collect = Collect}},
          .lifecycle = HoprLifecycle(),
          .thresholds = {&kInitializingLimit},
          .secrets = {.printable = {".status"}},
          .advice = {
              {"NoStatus",
               "Check that the pool's wallet Secret exists, and that the operator is running."}}};
}

}  // namespace vitals::hoprd
