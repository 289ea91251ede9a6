#pragma once

#include "exporter/judge/findings.h"
#include "exporter/judge/workload.h"

// Rules for Kubernetes' own objects, which are judged only if a gate or --watch names them.
namespace vitals {

// Adds what a workload's status does not show: how long it has been down, and that its pods are
// ready only between crashes.
void JudgeByOwnPods(const Workload& workload, Findings& findings);

// Appends the evidence to the message, since the status of such an object seldom gives a cause.
void QuoteEvidence(Particulars& particulars);

}  // namespace vitals
