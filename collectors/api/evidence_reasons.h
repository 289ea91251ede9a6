#pragma once

#include "collectors/api/health.h"
#include "collectors/api/threshold.h"

// The verdicts that the judge draws from workloads, Leases and webhooks, for an object of any kind.
namespace vitals {

inline constexpr Threshold kWorkloadLimit{
    "workload", 5min, "How long a workload may have nothing available, or an operator be down."};

inline constexpr Reason kWorkloadUnavailable = Critical(
    {Health::kDegraded, "WorkloadUnavailable",
     "Its workloads want pods, and have had none available for `thresholds.workload`.",
     "No pod has been available for {age}. {detail}.",
     "Its operator may not know. Read the log and events of the pod that the evidence names."});
inline constexpr Reason kWorkloadDegraded{
    Health::kDegraded, "WorkloadDegraded",
    "One of its workloads is unavailable, or has lacked pods for `thresholds.progress`.",
    "Pods have been missing for {age}. {detail}.",
    "It still serves, with less in reserve. Read the log and events of the pod that the evidence "
    "names."};
inline constexpr Reason kWorkloadStarting =
    WithoutDeadline({Health::kProgressing, "WorkloadStarting",
                     "Its status says nothing, and its workload lacks pods.", "{detail}."});
inline constexpr Reason kWorkloadAvailable{
    Health::kHealthy, "WorkloadAvailable",
    "Its status says nothing, and its workloads have their pods.", "Its pods are available."};

inline constexpr Reason kOperatorDown = Critical(WithRole(
    Reason::Role::kOperatorDown,
    {Health::kDegraded, "OperatorDown",
     "Of an operator's workload or Lease: it has been down for `thresholds.workload`.", "{detail}.",
     "Nothing acts on the operator's objects, or keeps their status current. Read its pod's log "
     "and "
     "events. If it was removed on purpose, delete its objects or leave them out with "
     "`--ignore`."}));
inline constexpr Reason kLeftByOperator{
    Health::kUnknown, "OperatorDown", "Its operator is down, and it was not degraded or suspended.",
    "Its status may be out of date: {detail}.",
    "The object itself may be well. Bring back the operator that its cause names."};

inline constexpr Reason kWebhookDown =
    Critical({Health::kDegraded, "WebhookDown",
              "Of a webhook's workload: it has nothing available, and a failure names the webhook.",
              "It serves a webhook that the API server cannot reach. {detail}.",
              "The API server refuses or cannot convert the objects that this webhook is for. Read "
              "its pod's "
              "log and events."});

// The judge uses these two internally, and never shows them as a verdict.
inline constexpr Reason kEvidenceUnread{Health::kUnknown, "EvidenceUnread", "",
                                        "What this rests on cannot be read."};
inline constexpr Reason kNoLongerDown{Health::kHealthy, "NoLongerDown", "",
                                      "Nothing suffers from it any more."};

}  // namespace vitals
