#pragma once

#include "exporter/judge/findings.h"
#include "exporter/judge/index.h"

namespace vitals {

// If an object is not well and a dependency that could be why does not exist, names that at once,
// and makes it the verdict after two minutes unless the object has a fault of its own.
void FindMissingDependency(Surroundings& around, Findings& findings);

}  // namespace vitals
