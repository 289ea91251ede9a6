#pragma once

#include "exporter/judge/verdict.h"
#include "exporter/judge/workload.h"

// For Kubernetes' own objects, where a gate or --watch has them judged.
namespace vitals {

// Adds what a workload's status does not tell: how long it has been down, and that its pods are
// ready only between crashes.
void JudgeByOwnPods(const Workload& workload, Findings& findings);

// Their statuses seldom say why, so the message ends with what the evidence does.
void QuoteEvidence(Particulars& particulars);

}  // namespace vitals
