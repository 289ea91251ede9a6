#pragma once

#include "collectors/api/collector.h"

namespace vitals::vpn {

inline constexpr const char* kGroup = "vpn.beebs.dev";

Collector MaskProvider();
Collector Mask();
Collector MaskConsumer();
Collector MaskReservation();

}  // namespace vitals::vpn
