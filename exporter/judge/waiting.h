#pragma once

#include "exporter/judge/index.h"
#include "exporter/judge/verdict.h"

// Who waits inherits the deadline of what it waits for: its dependencies, what it owns, and so on
// from those. When the wait is over, its own deadline starts anew.
//
// Only deadlines of the objects' own are passed on, never inherited ones. So the result does not
// hang on the order of judging, and a cycle cannot keep itself waiting.
namespace vitals {

void InheritDeadline(Surroundings& around, Findings& findings, Ruling& ruling);

// Touches those that may be waiting for an object as its owners.
void TouchWaitingOwners(const Record& record, Index& index);

}  // namespace vitals
