#include <absl/strings/numbers.h>

#include "collectors/submariner/gateway_status.h"
#include "collectors/submariner/kinds.h"

namespace vitals::submariner {
namespace gateway {

const Gauge kInfo{"submariner_gateway_info",
                  "Always 1. Joins a Gateway object to its tunnels.",
                  {"gateway", "local_cluster", "version", "cable_driver"}};
const Gauge kHeartbeat{"submariner_gateway_heartbeat_timestamp_seconds",
                       "Time when the gateway last wrote its status. A dead one keeps its other "
                       "series as they were.",
                       {"gateway", "local_cluster"}};

constexpr Threshold kHeartbeatLimit{"gatewayHeartbeat", 1min,
                                    "How long a Submariner Gateway may go without an update."};

constexpr Reason kStaleStatus = Silence(
    {Health::kUnknown, "StaleStatus",
     "The annotation `update-timestamp` is older than `thresholds.gatewayHeartbeat`.",
     "The gateway last wrote its status {age} ago; it may be dead.",
     "Check the gateway's node and pod. With no other gateway to clean up, a dead one stays listed "
     "as active and connected."});
constexpr Reason kNoHeartbeat = Silence(
    {Health::kUnknown, "StaleStatus", "The annotation `update-timestamp` is missing or unreadable.",
     "Nothing says when the gateway last wrote its status.",
     "A running gateway sets the annotation with each status. Check its "
     "pod, and that nothing strips annotations."});
constexpr Reason kPassive{Health::kHealthy, "Passive", "`haStatus` is `passive`.",
                          "Standing by, and so without connections."};

std::optional<WallTime> ParseUnixSeconds(std::string_view text) {
  int64_t seconds = 0;
  if (!absl::SimpleAtoi(Piece(text), &seconds)) return std::nullopt;
  return FromUnixSeconds(static_cast<double>(seconds));
}

void Collect(const Field& object, Report& report) {
  const Field metadata = object["metadata"], status = object["status"];
  const GatewayStatus gateway(status, metadata["name"].TextOr());
  const auto beat = metadata["annotations"]["update-timestamp"].As(ParseUnixSeconds);

  report.Set(kInfo, 1,
             {{"gateway", gateway.hostname},
              {"local_cluster", gateway.local_cluster},
              {"version", status["version"].TextOr()},
              {"cable_driver", status["localEndpoint"]["backend"].TextOr()}});
  report.Set(kHeartbeat, beat,
             {{"gateway", gateway.hostname}, {"local_cluster", gateway.local_cluster}});
  gateway.SetSamples(report);
  if (gateway.active())
    report.Set(kGatewayUp, 1, {{"kind", "Gateway"}, {"local_cluster", gateway.local_cluster}});

  if (!HasStatus(object)) return report.Is(kNoStatus);
  if (!beat) return report.Is(kNoHeartbeat);
  report.Heartbeat(*beat, report.threshold(kHeartbeatLimit), kStaleStatus);
  if (gateway.failed) report.Is(kGatewayFailure, Word(gateway.hostname));
  JudgeErrors(gateway.connections, report);
  JudgeUnsettled(gateway.connections, kTunnelStatus, report);
  gateway.JudgeTypes(report);
  if (gateway.passive()) return report.Is(kPassive);
  if (!gateway.active()) return report.Is(kUnknownState, Word(gateway.ha_status));
  JudgeSettled(gateway.connections, report);
}

void Relate(const Field& object, Notes& notes, Report& /*report*/) {
  for (const std::string& name : GatewayStatus(object["status"]).Faults()) {
    notes.AnswersTo(name, notes.ns());
  }
}

}  // namespace gateway

Kind Gateway() {
  using namespace gateway;
  return {
      .selector = Resource{kGroup, "Gateway", "gateways"},
      .collectors = {{.families = Families::Of(kInfo, kHeartbeat, kGatewayActive, kTunnelInfo,
                                               kTunnelStatus, kTunnelRtt, kTunnelUp, kGatewayUp),
                      .reasons = {&kNoStatus, &kStaleStatus, &kNoHeartbeat, &kGatewayFailure,
                                  &kConnectionError, &kStuckConnecting, &kConnecting,
                                  &kUnreadableField, &kUnknownState, &kPassive, &kNoPeers,
                                  &kConnected},
                      .collect = Collect}},
      .thresholds = {&kHeartbeatLimit, &kConnectingLimit},
      .secrets = {.printable = {".status"}},
      .relate = Relate,
      .belong = BelongToSubmariner,
      .writes_own_status = true,
      .panels = {&kTunnelPanel}};
}

}  // namespace vitals::submariner
