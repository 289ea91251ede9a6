#include "collectors/vpn/kinds.h"
#include "collectors/vpn/status.h"

namespace vitals::vpn {
namespace mask_consumer {

const Gauge kInfo{"maskconsumer_info",
                  "Always 1. Names the provider, once one is assigned.",
                  {"provider", "provider_namespace", "verification"}};
const Phases kPhases{"maskconsumer", RequestPhases()};
const Gauge kSlot{"maskconsumer_slot", "Number of the provider's slot that is held, from 0."};

void Collect(const Field& consumer, Report& report) {
  const Field status = consumer["status"], provider = status["provider"];
  report.Set(kInfo, 1,
             {{"provider", provider["name"].TextOr()},
              {"provider_namespace", provider["namespace"].TextOr()},
              {"verification", TrueOrFalse(IsVerification(consumer))}});
  report.SetPhase(kPhases, status["phase"].TextOr());
  report.Set(kSlot, provider["slot"].AsNumber());
  JudgeRequest(consumer, report);
}

}  // namespace mask_consumer

Kind MaskConsumer() {
  using namespace mask_consumer;
  return {.selector = Resource{kGroup, "MaskConsumer", "maskconsumers"},
          .collectors = {{.families = Families::Of(kInfo, kPhases, kSlot),
                          .reasons = RequestReasons(),
                          .collect = Collect}},
          .lifecycle = TerminatingPhase(),
          .thresholds = {&kHeartbeat},
          .on_by_default = false,  // each one repeats a Mask
          .relate = RelateRequest};
}

}  // namespace vitals::vpn
