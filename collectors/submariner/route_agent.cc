#include <algorithm>

#include "collectors/submariner/gateway_status.h"
#include "collectors/submariner/kinds.h"

namespace vitals::submariner {
namespace route_agent {

const Gauge kInfo{"routeagent_info", "Always 1. The version of the node's agent.", {"version"}};
const StateSet kStatus{"routeagent_connection_status",
                       "Whether the node reaches another cluster; none if that is not checked.",
                       "status",
                       {"connected", "connecting", "error", "none", "unknown"},
                       {"remote_cluster", "remote_gateway"}};
const Gauge kRtt{"routeagent_connection_rtt_seconds",
                 "Round-trip time from the node to a cluster that is connected and measured. The "
                 "stat is last, min, average, max or stddev.",
                 {"remote_cluster", "remote_gateway", "stat"}};

constexpr Reason kNotChecked{
    Health::kHealthy, "NotChecked", "Every status is `none`.",
    "Pings no cluster: it is on a gateway node, or health checks are off."};

void Collect(const Field& agent, Report& report) {
  const Field status = agent["status"];
  report.Set(kInfo, 1, {{"version", status["version"].TextOr()}});
  const Connections connections = ReadConnections(status["remoteEndpoints"], "spec");
  for (const Connection& connection : connections) {
    SetConnection(connection, kStatus, kRtt, {}, report);
  }

  if (!HasStatus(agent)) return report.Is(kNoStatus);
  JudgeErrors(connections, report);
  JudgeUnsettled(connections, kStatus, report);
  JudgeType(agent, {"status", "remoteEndpoints"}, Field::Type::kList, report);
  const auto unchecked = [](const Connection& connection) { return connection.status == "none"; };
  if (!connections.empty() && std::ranges::all_of(connections, unchecked)) {
    return report.Is(kNotChecked);
  }
  JudgeSettled(connections, report);
}

// A node reaches other clusters through the gateway.
void Relate(const Field& agent, Notes& notes, Report& /*report*/) {
  const Connections connections = ReadConnections(agent["status"]["remoteEndpoints"], "spec");
  for (const std::string& name : UnreachedPeers(connections)) {
    notes.DependsOn({kGroup, "Gateway", name});
    notes.DependsOn({kGroup, "Gateway", kEveryPeer});
  }
}

}  // namespace route_agent

Kind RouteAgent() {
  using namespace route_agent;
  return {.selector = Resource{kGroup, "RouteAgent", "routeagents"},
          .collectors = {{.families = Families::Of(kInfo, kStatus, kRtt),
                          .reasons = {&kNoStatus, &kConnectionError, &kStuckConnecting,
                                      &kConnecting, &kUnknownState, &kUnreadableField, &kNotChecked,
                                      &kNoPeers, &kConnected},
                          .collect = Collect}},
          .thresholds = {&kConnectingLimit},
          .secrets = {.printable = {".status"}},
          .relate = Relate,
          .belong = BelongToSubmariner,
          .advice = {{"ConnectionError",
                      "If the tunnel is up, this node does not reach the gateway; or the node is "
                      "gone and has left its object."}}};
}

}  // namespace vitals::submariner
