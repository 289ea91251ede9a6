#pragma once

#include <vector>

#include "exporter/judge/verdict.h"
#include "exporter/judge/workload.h"

namespace vitals {

// Checks an object's status against its workloads. They can make a verdict worse, or give one where
// the status says nothing.
void JudgeByWorkloads(const std::vector<Workload>& workloads, Surroundings& around,
                      Findings& findings, Ruling& ruling);

}  // namespace vitals
