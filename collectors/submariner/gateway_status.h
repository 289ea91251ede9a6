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

// What a gateway that has failed answers to: it reaches no cluster at all.
inline constexpr std::string_view kEveryPeer = "peer/*";

// Both kinds declare these, and the store serves them from one.
extern const Gauge kGatewayActive;
extern const Gauge kTunnelInfo;
extern const StateSet kTunnelStatus;
extern const Gauge kTunnelRtt;
extern const Alerted kTunnelUp;
extern const Panel kTunnelPanel;

extern const Alerted kGatewayUp;

// A cluster has one Submariner, by whose team and maintenance its gateways and agents go.
void BelongToSubmariner(const Field& object, Notes& notes);

struct GatewayStatus {
  // `name` stands in for the hostname of a gateway that failed before it had an endpoint.
  explicit GatewayStatus(const Field& status, std::string_view name = "");

  void SetSamples(Report& report) const;
  // UnreadableField, if a failure or the connections could be hiding in a field of the wrong type.
  void JudgeTypes(Report& report) const;
  // The names under which others depend on what is wrong with it.
  Strings Faults() const;
  // False for what is no map, or a whole object.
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
