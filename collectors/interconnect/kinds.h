#pragma once

#include "collectors/api/collector.h"

namespace vitals::interconnect {

inline constexpr const char* kGroup = "interconnectedcloud.github.io";

Collector Interconnect();

}  // namespace vitals::interconnect
