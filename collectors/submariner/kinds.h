#pragma once

#include "collectors/api/kind.h"

namespace vitals::submariner {

inline constexpr const char* kGroup = "submariner.io";

// The operator writes only three kinds. The others are written by the pods that a Submariner object
// owns.
inline Operator TheOperator() {
  return {.name = "Submariner",
          .controllers = {{.kinds = {"Submariner", "ServiceDiscovery", "Broker"},
                           .images = {"submariner-operator"},
                           .leases = {"2a1e5b0d.submariner.io"}}}};
}

Kind Submariner();
Kind Gateway();
Kind RouteAgent();
Kind ClusterGlobalEgressIp();
Kind GlobalEgressIp();
Kind GlobalIngressIp();
Kind Broker();
Kind ServiceDiscovery();

// The secrets of every kind in the group.
Kind WholeGroup();

}  // namespace vitals::submariner
