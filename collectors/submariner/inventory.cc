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
  report.Is(kNotReported);
}

void CollectDiscovery(const Field& discovery, Report& report) {
  const Field spec = discovery["spec"];
  report.Set(kDiscoveryInfo, 1,
             {{"local_cluster", spec["clusterID"].TextOr()},
              {"version", spec["version"].Verbatim().TextOr()}});
  report.Is(kNotReported);
}

}  // namespace

Kind Broker() {
  return {.selector = Resource{kGroup, "Broker", "brokers"},
          .collectors = {{.families = Families::Of(kBrokerInfo),
                          .reasons = {&kNotReported},
                          .collect = CollectBroker}}};
}

Kind ServiceDiscovery() {
  return {.selector = Resource{kGroup, "ServiceDiscovery", "servicediscoveries"},
          .collectors = {{.families = Families::Of(kDiscoveryInfo),
                          .reasons = {&kNotReported},
                          .collect = CollectDiscovery}},
          .secrets = {.exposed = "The broker's token, where the spec holds it."}};
}

}  // namespace vitals::submariner
