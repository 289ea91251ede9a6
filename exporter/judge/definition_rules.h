#pragma once

#include "exporter/judge/findings.h"
#include "exporter/judge/index.h"

// What the CRD of a kind adds to the conventions' verdict.
namespace vitals {

// Go leaves out a count of 0. This marks an object whose missing ready count must be that.
void ExpectReadyCount(Surroundings& around, Memory& memory);

// Where conventions find nothing in an object, and its CRD shows that there is nothing to find, it
// is NotReported and not unknown.
void ExcuseSilentKind(Surroundings& around, Findings& findings);

}  // namespace vitals
