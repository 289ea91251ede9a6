#pragma once

#include <vector>

#include "exporter/judge/findings.h"
#include "exporter/judge/workload.h"

// A webhook whose workload is down is the root of each failure that names it.
namespace vitals {

// The workloads that are down, of the webhooks that `notes` say were called in vain. `read` is told
// of each name on which the answer rests.
std::vector<Id> WebhooksDown(std::string_view notes, Index& index, WallTime now,
                             const std::function<void(Id)>& read);
// The same, of a message.
std::vector<Id> WebhooksDown(std::string_view message, Index& index, WallTime now);

// Adds the finding for a workload that a failure blames.
void JudgeWebhook(const Workload& workload, Findings& findings);

}  // namespace vitals
