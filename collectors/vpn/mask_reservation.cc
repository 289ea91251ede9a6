#include "collectors/vpn/kinds.h"
#include "collectors/vpn/status.h"

namespace vitals::vpn {
namespace mask_reservation {

const Gauge kInfo{"maskreservation_info",
                  "Always 1. Names the MaskConsumer that holds the slot.",
                  {"consumer", "consumer_namespace"}};
const Phases kPhases{"maskreservation", {"Pending", "Active", "Terminating"}};

constexpr Reason kActive{Health::kHealthy, "Active", "The phase is Active.",
                         "The slot is held by its consumer."};

void Collect(const Field& reservation, Report& report) {
  const Field spec = reservation["spec"];
  const auto phase = reservation["status"]["phase"].TextOr();
  report.Set(
      kInfo, 1,
      {{"consumer", spec["name"].TextOr()}, {"consumer_namespace", spec["namespace"].TextOr()}});
  report.SetPhase(kPhases, phase);

  if (phase.empty()) return report.Is(kNoStatus);
  JudgeHeartbeat(reservation, report);
  JudgeByPhase(phase, {&kPending, &kActive}, report);
}

}  // namespace mask_reservation

Kind MaskReservation() {
  using namespace mask_reservation;
  return {.selector = Resource{kGroup, "MaskReservation", "maskreservations"},
          .collectors = {{.families = Families::Of(kInfo, kPhases),
                          .reasons = {&kNoStatus, &kStaleStatus, &kNoHeartbeat, &kPending, &kActive,
                                      &kUnknownPhase},
                          .collect = Collect}},
          .lifecycle = TerminatingPhase(),
          .thresholds = {&kHeartbeat},
          .on_by_default = false,  // each one repeats a Mask
          .explains_owner = false};
}

}  // namespace vitals::vpn
