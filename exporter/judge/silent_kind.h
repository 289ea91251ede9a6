#pragma once

#include "exporter/judge/findings.h"
#include "exporter/judge/index.h"

namespace vitals {

// Where conventions find nothing in an object, and its CRD shows that there is nothing to find, it
// is NotReported and not unknown.
void ExcuseSilentKind(Surroundings& around, Findings& findings);

}  // namespace vitals
