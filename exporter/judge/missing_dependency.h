#pragma once

#include "exporter/judge/findings.h"
#include "exporter/judge/index.h"

namespace vitals {

// If an unhealthy object depends on one that does not exist, this says so in its message at once.
// After two minutes it becomes the verdict, unless the object has a fault of its own.
void FindMissingDependency(Surroundings& around, Findings& findings);

}  // namespace vitals
