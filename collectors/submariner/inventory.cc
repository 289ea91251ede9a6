// The two kinds whose status is never written.

#include "collectors/builtin/common.h"
#include "collectors/submariner/kinds.h"

namespace vitals::submariner {
namespace {

const Gauge kBrokerInfo{
    "broker_info", "Always 1. Whether the cluster set uses Globalnet.", {"globalnet"}};
const Gauge kDiscoveryInfo{"servicediscovery_info",
                           "Always 1. The cluster's ID and the version asked for.",
                           {"local_cluster", "version"}};

void CollectBroker(const Field& broker, Report& report) {
  const bool globalnet = broker["spec"]["globalnetEnabled"].AsBool().value_or(false);
  report.Set(kBrokerInfo, 1, {{"globalnet", TrueOrFalse(globalnet)}});
  JudgeDeletion(broker, report);
  report.Is(kNotReported);
}

void CollectDiscovery(const Field& discovery, Report& report) {
  const Field spec = discovery["spec"];
  report.Set(
      kDiscoveryInfo, 1,
      {{"local_cluster", spec["clusterID"].TextOr()}, {"version", spec["version"].TextOr()}});
  JudgeDeletion(discovery, report);
  report.Is(kNotReported);
}

}  // namespace

Collector Broker() {
  return {.resource = {kGroup, "Broker", "brokers"},
          .families = Families::Of(kBrokerInfo),
          .reasons = {&kDeleting, &kNotReported},
          .collect = CollectBroker};
}

Collector ServiceDiscovery() {
  return {.resource = {kGroup, "ServiceDiscovery", "servicediscoveries"},
          .families = Families::Of(kDiscoveryInfo),
          .reasons = {&kDeleting, &kNotReported},
          .collect = CollectDiscovery,
          .grants = "The broker's token, where the spec holds it."};
}

}  // namespace vitals::submariner
