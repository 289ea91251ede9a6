#pragma once

#include <string_view>
#include <vector>

#include "collectors/builtin/common.h"

// Connections to other clusters, as a gateway or a route agent sees them.
namespace vitals::submariner {

inline constexpr Threshold kConnectingLimit{"tunnelConnecting", 5min,
                                            "How long a Submariner tunnel may be connecting."};

inline constexpr Reason kConnectionError{
    Health::kDegraded, "ConnectionError", "A connection is in `error`.",
    "No connection to {detail}.",
    "Pings through the tunnel get no reply. Read the connection's `statusMessage`, and check the "
    "peer's gateway."};
inline constexpr Reason kStuckConnecting =
    Timeout({Health::kDegraded, "StuckConnecting",
             "A connection has been `connecting` for `thresholds.tunnelConnecting`.",
             "Connecting to {detail} for at least {age}.",
             "The tunnel never came up. Check that no firewall blocks its UDP ports, that the "
             "public addresses are right, and that the pre-shared keys are equal."});
inline constexpr Reason kConnecting = WithoutDeadline(
    {Health::kProgressing, "Connecting", "A connection is `connecting`, or has no status yet.",
     "Connecting to {detail}."});
inline constexpr Reason kNoPeers{Health::kHealthy, "NoPeers", "No connection is listed.",
                                 "Knows of no other cluster."};
inline constexpr Reason kConnected{Health::kHealthy, "Connected", "The connections are up.",
                                   "Connected to {detail}."};

struct Connection {
  std::string_view remote_cluster;
  std::string_view remote_gateway;
  std::string_view status;
  Field latency;
};
using Connections = std::vector<Connection>;

// `endpoint_key` is the key under which each item of the list describes its remote end.
Connections ReadConnections(const Field& list, std::string_view endpoint_key);

// A remote cluster, as findings name it.
std::string_view PeerName(std::string_view cluster);

// Sets the status and round-trip samples of a connection. `labels` name its local end.
void SetConnection(const Connection& connection, const Family& status, const Family& rtt,
                   std::vector<Label> labels, Report& report);

// One name for each cluster that is not reached. A Gateway answers to these names, and the objects
// that suffer from that depend on them.
Strings UnreachedPeers(const Connections& connections);

// Reports ConnectionError if any connection is in error.
void JudgeErrors(const Connections& connections, Report& report);
// Reports StuckConnecting and Connecting, or else UnknownState for a status that `known` does not
// list.
void JudgeUnsettled(const Connections& connections, const Family& known, Report& report);
// Reports NoPeers or Connected.
void JudgeSettled(const Connections& connections, Report& report);

}  // namespace vitals::submariner
