#include "collectors/submariner/connections.h"

#include <algorithm>
#include <utility>

namespace vitals::submariner {
namespace {

// The remote clusters with this status, for a sentence; empty if there are none.
std::string Peers(const Connections& connections, std::string_view status) {
  constexpr size_t kLongestList = 200;
  Strings peers;
  for (const Connection& connection : connections) {
    if (connection.status != status) continue;
    peers.emplace_back(PeerName(connection.remote_cluster));
  }
  std::sort(peers.begin(), peers.end());
  peers.erase(std::unique(peers.begin(), peers.end()), peers.end());
  return Shorten(Join(peers, ", "), kLongestList);
}

}  // namespace

Connections ReadConnections(const Field& list, std::string_view endpoint_key) {
  Connections connections;
  for (const Field& item : list.Items()) {
    const Field remote = item[endpoint_key];
    const std::string_view status = item["status"].TextOr();  // empty until the first ping
    connections.push_back({remote["cluster_id"].TextOr(), remote["hostname"].TextOr(),
                           status.empty() ? "connecting" : status, item["latencyRTT"]});
  }
  return connections;
}

std::string_view PeerName(std::string_view cluster) {
  return cluster.empty() ? "an unnamed cluster" : cluster;
}

void SetConnection(const Connection& connection, const Family& status, const Family& rtt,
                   std::vector<Label> labels, Report& report) {
  labels.push_back({"remote_cluster", connection.remote_cluster});
  labels.push_back({"remote_gateway", connection.remote_gateway});
  report.SetState(status, connection.status, labels);

  // A broken connection keeps its last good values, and 0 means that no reply has come yet.
  if (connection.status != "connected") return;
  labels.push_back({"stat", ""});
  bool measured = false;
  for (const std::string_view stat : {"last", "min", "average", "max"}) {
    const auto seconds = connection.latency[stat].AsDuration();
    if (seconds.value_or(0s) == 0s) continue;
    measured = true;
    labels.back().value = stat;
    report.Set(rtt, seconds, labels);
  }
  labels.back().value = "stddev";
  if (measured) report.Set(rtt, connection.latency["stdDev"].AsDuration(), labels);
}

void JudgeErrors(const Connections& connections, Report& report) {
  std::string peers = Peers(connections, "error");
  if (!peers.empty()) report.Is(kConnectionError, {std::move(peers)});
}

void JudgeUnsettled(const Connections& connections, const Family& known, Report& report) {
  // Without health checks, a broken IPsec tunnel is `connecting` for ever and never `error`.
  for (const Connection& connection : connections) {
    if (connection.status != "connecting") continue;
    report.HeldFor(report.threshold(kConnectingLimit), kStuckConnecting,
                   {Cat(PeerName(connection.remote_cluster))}, connection.remote_cluster);
  }
  std::string peers = Peers(connections, "connecting");
  if (!peers.empty()) return report.Is(kConnecting, {std::move(peers)});

  for (const Connection& connection : connections) {
    const bool is_catch_all = connection.status == known.states.back();
    if (is_catch_all || !Contains(known.states, connection.status)) {
      return report.Is(kUnknownState, Word(connection.status));
    }
  }
}

void JudgeSettled(const Connections& connections, Report& report) {
  if (connections.empty()) return report.Is(kNoPeers);
  report.Is(kConnected, {Peers(connections, "connected")});
}

Strings UnreachedPeers(const Connections& connections) {
  Strings names;
  for (const Connection& connection : connections) {
    if (connection.status == "connected" || connection.status == "none") continue;
    names.push_back(Cat("peer/", connection.remote_cluster));
  }
  return names;
}

}  // namespace vitals::submariner
