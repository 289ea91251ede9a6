#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace acme_server {

const Gauge kReadyGauge{"acmeserver_ready", "Whether the server's load balancer has an address."};

constexpr Reason kReady{Health::kHealthy, "Ready", "`ready` is true.",
                        "Its load balancer has an address."};
constexpr Reason kWaitingForAddress{Health::kProgressing, "WaitingForAddress", "`ready` is false.",
                                    "Its load balancer has no address yet."};

void Collect(const Field& server, Report& report) {
  const auto ready = server["status"]["ready"].AsBool();
  report.Set(kReadyGauge, ready);

  if (!ready) return report.Is(kNoStatus);
  report.Is(*ready ? kReady : kWaitingForAddress);
}

}  // namespace acme_server

Kind AcmeServer() {
  using namespace acme_server;
  return {.selector = Resource{kGroup, "ACMEServer", "acmeservers", kClusterScoped},
          .collectors = {{.families = Families::Of(kReadyGauge),
                          .reasons = {&kNoStatus, &kReady, &kWaitingForAddress},
                          .collect = Collect}}};
}

}  // namespace vitals::kalm
