#pragma once

#include "collectors/api/collector.h"

namespace vitals::submariner {

inline constexpr const char* kGroup = "submariner.io";

Collector Submariner();
Collector Gateway();
Collector RouteAgent();
Collector ClusterGlobalEgressIp();
Collector GlobalEgressIp();
Collector GlobalIngressIp();
Collector Broker();
Collector ServiceDiscovery();

}  // namespace vitals::submariner
