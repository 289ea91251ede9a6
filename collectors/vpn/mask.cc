#include "collectors/vpn/kinds.h"
#include "collectors/vpn/status.h"

namespace vitals::vpn {
namespace mask {

const Gauge kInfo{"mask_info",
                  "Always 1. Verification is true if the operator made the Mask to verify a "
                  "provider.",
                  {"verification"}};
const Phases kPhases{"mask", RequestPhases()};

void Collect(const Field& mask, Report& report) {
  report.Set(kInfo, 1, {{"verification", TrueOrFalse(IsVerification(mask))}});
  report.SetPhase(kPhases, mask["status"]["phase"].TextOr());
  JudgeRequest(mask, report);
}

}  // namespace mask

Kind Mask() {
  using namespace mask;
  return {.selector = Resource{kGroup, "Mask", "masks"},
          .collectors = {{.families = Families::Of(kInfo, kPhases),
                          .reasons = RequestReasons(),
                          .collect = Collect}},
          .lifecycle = TerminatingPhase(),
          .thresholds = {&kHeartbeat},
          .relate = RelateRequest,
          // A provider owns the Mask that verifies it, but that Mask's state is no cause of the
          // provider's.
          .explains_owner = false};
}

}  // namespace vitals::vpn
