#pragma once

#include "collectors/api/collector.h"

namespace vitals {

// Every built-in collector, also those that are off by default.
Collectors BuiltInCollectors();

}  // namespace vitals
