#pragma once

#include "collectors/api/collector.h"

namespace vitals::hoprd {

inline constexpr const char* kGroup = "hoprnet.org";

Collector Hoprd();
Collector ClusterHoprd();
Collector IdentityPool();
Collector IdentityHoprd();

}  // namespace vitals::hoprd
