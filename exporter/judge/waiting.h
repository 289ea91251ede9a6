#pragma once

#include "exporter/judge/index.h"
#include "exporter/judge/verdict.h"

// An object inherits the deadlines of the objects that it waits for: its dependencies, the objects
// that it owns, and theirs in turn. When the wait is over, its own deadline starts again.
//
// An inherited deadline is never passed on. So the result does not depend on the order of judging,
// and a cycle cannot keep itself waiting.
namespace vitals {

void InheritDeadline(Surroundings& around, Findings& findings, Ruling& ruling);

// Touches the object's owners, which may be waiting for it.
void TouchWaitingOwners(const Record& record, Index& index);

}  // namespace vitals
