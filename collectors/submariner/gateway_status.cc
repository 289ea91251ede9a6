#include "collectors/submariner/gateway_status.h"

#include <algorithm>

#include "collectors/submariner/kinds.h"

namespace vitals::submariner {

const Gauge kGatewayActive{"submariner_gateway_active",
                           "Whether the gateway says that it is the active one.",
                           {"gateway", "local_cluster"},
                           Identity::kNamespace};
// PromQL cannot sort two labels, so it could not pair the ends of a tunnel without these.
const Gauge kTunnelInfo{"submariner_connection_info",
                        "Always 1. The tunnel is the two cluster IDs in order, and so alike at "
                        "both ends; the end is first or second in that order.",
                        {"gateway", "local_cluster", "remote_cluster", "tunnel", "end"},
                        Identity::kNamespace};
const StateSet kTunnelStatus{"submariner_connection_status",
                             "Status of a tunnel, as the local gateway sees it.",
                             "status",
                             {"connected", "connecting", "error", "unknown"},
                             {"gateway", "local_cluster", "remote_cluster", "remote_gateway"},
                             Identity::kNamespace};
const Gauge kTunnelRtt{"submariner_connection_rtt_seconds",
                       "Round-trip time of a tunnel that is connected and measured. The stat is "
                       "last, min, average, max or stddev.",
                       {"gateway", "local_cluster", "remote_cluster", "remote_gateway", "stat"},
                       Identity::kNamespace};
const Alerted kTunnelUp{{"submariner_tunnel_up",
                         "For alerts, with the routing labels: 1 if connected, else 0, or -1 if "
                         "the gateway is dead.",
                         {"gateway", "local_cluster", "remote_cluster", "tunnel", "end"},
                         Identity::kNamespace}};
const Alerted kGatewayUp{{"submariner_gateway_up",
                          "For alerts, with the routing labels: 1 for an active Gateway, or -1 if "
                          "it is dead; for a Submariner, whether it lists an active one.",
                          {"kind", "local_cluster"}}};

void BelongToSubmariner(const Field& /*object*/, Notes& notes) {
  notes.Add({Note::Type::kBelongsTo, {kGroup, "Submariner", "submariner", notes.ns()}});
}

GatewayStatus::GatewayStatus(const Field& status, std::string_view name)
    : fields(status),
      hostname(status["localEndpoint"]["hostname"].TextOr()),
      local_cluster(status["localEndpoint"]["cluster_id"].TextOr()),
      ha_status(status["haStatus"].TextOr()),
      failed(!status["statusFailure"].TextOr().empty()),
      connections(ReadConnections(status["connections"], "endpoint")) {
  if (hostname.empty()) hostname = name;
}

void GatewayStatus::JudgeTypes(Report& report) const {
  JudgeType(fields, {"statusFailure"}, Field::Type::kText, report);
  JudgeType(fields, {"connections"}, Field::Type::kList, report);
}

Strings GatewayStatus::Faults() const {
  Strings names = UnreachedPeers(connections);
  if (failed) names.emplace_back(kEveryPeer);
  return names;
}

void GatewayStatus::SetSamples(Report& report) const {
  const std::vector<Label> local = {{"gateway", hostname}, {"local_cluster", local_cluster}};
  if (active() || passive()) report.Set(kGatewayActive, active(), local);
  for (const Connection& connection : connections) {
    const auto [first, second] = std::minmax(local_cluster, connection.remote_cluster);
    const std::string tunnel = Cat(first, "/", second);
    const std::vector<Label> end = {{"gateway", hostname},
                                    {"local_cluster", local_cluster},
                                    {"remote_cluster", connection.remote_cluster},
                                    {"tunnel", tunnel},
                                    {"end", first == local_cluster ? "first" : "second"}};
    report.Set(kTunnelInfo, 1, end);
    report.Set(kTunnelUp, connection.status == "connected", end);
    SetConnection(connection, kTunnelStatus, kTunnelRtt, local, report);
  }
}

}  // namespace vitals::submariner
