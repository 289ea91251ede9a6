#pragma once

#include "exporter/judge/findings.h"
#include "exporter/judge/index.h"

// What the CRD of a kind adds to the conventions' verdict.
namespace vitals {

// Go omits a count of 0. This marks an object whose missing ready count must mean 0, going by its
// CRD's schema.
void ExpectReadyCount(Surroundings& around, Memory& memory);

// If the conventions find no health in an object, and its CRD shows that the kind reports none,
// this makes the verdict NotReported.
void ExcuseSilentKind(Surroundings& around, Findings& findings);

}  // namespace vitals
