#include <algorithm>

#include "collectors/submariner/gateway_status.h"
#include "collectors/submariner/kinds.h"

namespace vitals::submariner {
namespace installation {

const Gauge kInfo{"submariner_info",
                  "Always 1. The version is the one asked for, which may not be the one running.",
                  {"local_cluster", "version", "cable_driver", "network_plugin", "globalnet"}};
const Gauge kActiveGateways{"submariner_active_gateways",
                            "Gateways that the operator lists as active; 1 is right."};
const Gauge kLoadBalancer{"submariner_load_balancer_ready",
                          "Whether the gateways' load balancer has an address. Absent if unused."};
const Gauge kDesiredPods{"submariner_daemonset_desired_pods",
                         "Pods that should run. The component is gateway, routeagent or globalnet.",
                         {"component"}};
const Gauge kReadyPods{"submariner_daemonset_ready_pods", "Pods that are ready.", {"component"}};
const Gauge kUpdatedPods{
    "submariner_daemonset_updated_pods", "Pods that run the newest template.", {"component"}};
const Gauge kImageMismatch{"submariner_daemonset_image_mismatch",
                           "Whether the pods run different images, as in any rollout.",
                           {"component"}};
const Gauge kNonReadyContainers{"submariner_daemonset_non_ready_containers",
                                "Containers that had not started when the DaemonSet last changed.",
                                {"component"}};

constexpr Reason kNoGatewayNodes{
    Health::kDegraded, "NoGatewayNodes", "The gateway DaemonSet wants 0 pods.",
    "No node has the label submariner.io/gateway=true.",
    "Give a node that label. It is lost when a node pool is replaced."};
constexpr Reason kNoActiveGateway{
    Health::kDegraded, "NoActiveGateway", "No gateway is active.",
    "No gateway is active, of {detail} listed.",
    "The cluster is cut off. Check the gateways' nodes and pods, and read their logs."};
constexpr Reason kMultipleActive{Health::kDegraded, "MultipleActiveGateways",
                                 "More than one gateway is active.",
                                 "{detail} gateways are active at once.",
                                 "A failover may have left the old gateway listed. Delete the "
                                 "Gateway object of a node that is gone."};
constexpr Reason kRollingOut{Health::kProgressing, "RollingOut",
                             "A DaemonSet in use has fewer updated pods than it wants.",
                             "{detail} pods are updated."};
constexpr Reason kPodsNotReady{
    Health::kDegraded, "PodsNotReady", "A DaemonSet in use has fewer ready pods than it wants.",
    "{detail} pods are ready.", "Read the events and logs of that DaemonSet's pods."};

struct DaemonSet {
  DaemonSet(std::string_view name, const Field& of)
      : component(name),
        wrapper(of),
        desired(of["status"]["desiredNumberScheduled"].AsNumber()),
        ready(of["status"]["numberReady"].AsNumber()) {
    const Field count = of["status"]["updatedNumberScheduled"];  // left out when 0
    updated = count ? count.AsNumber() : 0;
  }

  void SetSamples(Report& report) const {
    if (!wrapper["status"]) return;
    const std::vector<Label> labels = {{"component", component}};
    report.Set(kDesiredPods, desired, labels);
    report.Set(kReadyPods, ready, labels);
    report.Set(kUpdatedPods, updated, labels);
    report.Set(kImageMismatch, wrapper["mismatchedContainerImages"].AsBool(), labels);
    report.Set(kNonReadyContainers, wrapper["nonReadyContainerStates"].Items().size(), labels);
  }

  void JudgeShortfall(std::optional<double> pods, const Reason& reason, Report& report) const {
    if (pods && desired && *pods < *desired) {
      report.Is(reason, {Cat(*pods, " of ", *desired, " ", component)});
    }
  }

  void JudgeTypes(Report& report) const {
    for (const char* count : {"desiredNumberScheduled", "numberReady", "updatedNumberScheduled"}) {
      JudgeType(wrapper, {"status", count}, Field::Type::kNumber, report);
    }
  }

  std::string_view component;
  Field wrapper;
  std::optional<double> desired;
  std::optional<double> ready;
  std::optional<double> updated;
};

void Collect(const Field& object, Report& report) {
  const Field spec = object["spec"], status = object["status"];
  const bool globalnet = !spec["globalCIDR"].TextOr().empty();
  const Label cluster{"local_cluster", status["clusterID"].TextOr(spec["clusterID"].TextOr())};
  report.Set(kInfo, 1,
             {cluster,
              {"version", spec["version"].Verbatim().TextOr(status["version"].TextOr())},
              {"cable_driver", spec["cableDriver"].TextOr()},
              {"network_plugin", status["networkPlugin"].TextOr()},
              {"globalnet", TrueOrFalse(globalnet)}});

  if (!HasStatus(object)) return report.Is(kNoStatus);

  std::vector<DaemonSet> daemon_sets = {{"gateway", status["gatewayDaemonSetStatus"]},
                                        {"routeagent", status["routeAgentDaemonSetStatus"]}};
  // Switching Globalnet off leaves its last status behind.
  if (globalnet) daemon_sets.emplace_back("globalnet", status["globalnetDaemonSetStatus"]);
  for (const DaemonSet& set : daemon_sets) set.SetSamples(report);

  std::vector<GatewayStatus> gateways;
  Connections tunnels;
  for (const Field& entry : status["gateways"].Items()) {
    const GatewayStatus& gateway = gateways.emplace_back(entry);
    gateway.SetSamples(report);
    tunnels.insert(tunnels.end(), gateway.connections.begin(), gateway.connections.end());
  }
  const auto active = std::ranges::count_if(gateways, &GatewayStatus::active);
  // Early releases list whole Gateway objects here, in which no gateway would seem active.
  const Field list = status["gateways"];
  const bool readable = !list || (list.type() == Field::Type::kList &&
                                  std::ranges::all_of(gateways, &GatewayStatus::IsStatus));
  if (readable) {
    report.Set(kActiveGateways, active);
    const bool leaving = static_cast<bool>(object["metadata"]["deletionTimestamp"]);
    if (!leaving) report.Set(kGatewayUp, active > 0, {{"kind", "Submariner"}, cluster});
  } else {
    list.NoteUnreadable();
  }
  if (const Field balancer = status["loadBalancerStatus"]["status"]) {
    report.Set(kLoadBalancer, !balancer["ingress"].Items().empty());
  }

  if (daemon_sets.front().desired == 0) report.Is(kNoGatewayNodes);
  for (const GatewayStatus& gateway : gateways) {
    if (gateway.failed) report.Is(kGatewayFailure, Word(gateway.hostname));
  }
  if (!readable) report.Is(kUnreadableField, {"status.gateways"});
  if (active == 0) report.Is(kNoActiveGateway, {Cat(gateways.size())});
  if (active > 1) report.Is(kMultipleActive, {Cat(active)});
  JudgeErrors(tunnels, report);
  for (const DaemonSet& set : daemon_sets) set.JudgeShortfall(set.updated, kRollingOut, report);
  for (const DaemonSet& set : daemon_sets) set.JudgeShortfall(set.ready, kPodsNotReady, report);
  JudgeUnsettled(tunnels, kTunnelStatus, report);
  for (const GatewayStatus& gateway : gateways) {
    if (!gateway.active() && !gateway.passive()) report.Is(kUnknownState, Word(gateway.ha_status));
  }
  JudgeType(object, {"spec", "globalCIDR"}, Field::Type::kText, report);
  for (const DaemonSet& set : daemon_sets) set.JudgeTypes(report);
  for (const GatewayStatus& gateway : gateways) gateway.JudgeTypes(report);
  JudgeSettled(tunnels, report);
}

// A fault that the Submariner only copies from a Gateway is caused by that Gateway.
void Relate(const Field& object, Notes& notes, Report& /*report*/) {
  for (const Field& entry : object["status"]["gateways"].Items()) {
    for (const std::string& name : GatewayStatus(entry).Faults()) {
      notes.DependsOn({kGroup, "Gateway", name});
    }
  }
}

}  // namespace installation

Kind Submariner() {
  using namespace installation;
  return {
      .selector = Resource{kGroup, "Submariner", "submariners"},
      .collectors = {{.families = Families::Of(kInfo, kActiveGateways, kLoadBalancer, kDesiredPods,
                                               kReadyPods, kUpdatedPods, kImageMismatch,
                                               kNonReadyContainers, kGatewayActive, kTunnelInfo,
                                               kTunnelStatus, kTunnelRtt, kTunnelUp, kGatewayUp),
                      .reasons = {&kNoStatus, &kNoGatewayNodes, &kGatewayFailure, &kNoActiveGateway,
                                  &kMultipleActive, &kConnectionError, &kRollingOut, &kPodsNotReady,
                                  &kStuckConnecting, &kConnecting, &kUnknownState,
                                  &kUnreadableField, &kNoPeers, &kConnected},
                      .collect = Collect}},
      .thresholds = {&kConnectingLimit},
      .secrets = {.exposed =
                      "The broker's token and the IPsec pre-shared key, where the spec holds them.",
                  .printable = {".status"}},
      .fallback_for = "Gateway",
      .relate = Relate,
      .advice = {{"ConnectionError",
                  "Look at the Gateways. If they report no such error, the operator has "
                  "stopped copying them."}},
      .panels = {&kTunnelPanel}};
}

Kind WholeGroup() {
  return {.selector = Resource{kGroup},
          .secrets = {.hidden_keys = {"brokerK8sApiServerToken", "brokerK8sCA", "ceIPSecPSK"}}};
}

}  // namespace vitals::submariner
