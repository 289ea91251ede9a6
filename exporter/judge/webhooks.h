#pragma once

#include <vector>

#include "exporter/judge/findings.h"
#include "exporter/judge/workload.h"

// A webhook whose workload is down is the root of each failure that names it.
namespace vitals {

// Finds the webhooks whose failed calls `notes` name, and returns their workloads that are down.
// `read` is called with each name on which the answer depends.
std::vector<Id> WebhooksDown(std::string_view notes, Index& index, WallTime now,
                             const std::function<void(Id)>& read);
// The same, for the webhooks that an error message names.
std::vector<Id> WebhooksDown(std::string_view message, Index& index, WallTime now);

// Adds the finding for a webhook's workload that some failure blames.
void JudgeWebhook(const Workload& workload, Findings& findings);

}  // namespace vitals
