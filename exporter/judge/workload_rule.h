#pragma once

#include <vector>

#include "exporter/judge/verdict.h"
#include "exporter/judge/workload.h"

namespace vitals {

// Checks an operator's word against the workloads of its object. They can make a verdict worse, or
// give one where the status says nothing.
void JudgeByWorkloads(const std::vector<Workload>& workloads, Surroundings& around,
                      Findings& findings, Ruling& ruling);

}  // namespace vitals
