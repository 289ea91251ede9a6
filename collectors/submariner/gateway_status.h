#pragma once

#include <string_view>

#include "collectors/submariner/connections.h"

// The status of a Gateway, of which a Submariner holds a copy for each gateway.
namespace vitals::submariner {

// The failure is free text that can hold anything, so the sentence only points to it.
inline constexpr Reason kGatewayFailure{
    Health::kDegraded, "GatewayFailure", "A gateway's `statusFailure` is not empty.",
    "The gateway {detail} reports a failure in its statusFailure field.",
    "Read that gateway's `statusFailure`, then the log of its pod."};

// The name that a failed gateway answers to, since it reaches no cluster at all.
inline constexpr std::string_view kEveryPeer = "peer/*";

// Gateway and Submariner both declare these families, and the store exports them from only one of
// the two.
extern const Gauge kGatewayActive;
extern const Gauge kTunnelInfo;
extern const StateSet kTunnelStatus;
extern const Gauge kTunnelRtt;
extern const Alerted kTunnelUp;
extern const Panel kTunnelPanel;

extern const Alerted kGatewayUp;

// A cluster has one Submariner object. Its Gateways and RouteAgents inherit its routing labels and
// maintenance.
void BelongToSubmariner(const Field& object, Notes& notes);

struct GatewayStatus {
  // `name` stands in for the hostname of a gateway that failed before it had an endpoint.
  explicit GatewayStatus(const Field& status, std::string_view name = "");

  void SetSamples(Report& report) const;
  // Reports UnreadableField if `statusFailure` or `connections` has the wrong type, which could
  // hide a failure.
  void JudgeTypes(Report& report) const;
  // The names by which other objects depend on this gateway's faults; see UnreachedPeers().
  Strings Faults() const;
  // False if the value is not a map, or is a whole Gateway object and not its status.
  bool IsStatus() const {
    return fields.type() == Field::Type::kMap && !fields["metadata"] && !fields["status"];
  }
  bool active() const { return ha_status == "active"; }
  bool passive() const { return ha_status == "passive"; }

  Field fields;
  std::string_view hostname;
  std::string_view local_cluster;
  std::string_view ha_status;
  bool failed;
  Connections connections;
};

}  // namespace vitals::submariner
