#pragma once

#include <optional>
#include <set>
#include <vector>

#include "exporter/judge/operator_watch.h"
#include "exporter/judge/workload.h"

namespace vitals {

// What one cluster's judge knows of evidence, beside the objects in its index.
struct EvidenceState {
  EvidenceState(Index& index, const Unseen& unseen) : operators(index, unseen), events(index) {}

  OperatorWatch operators;
  RecentEvents events;
  // The workloads of the dead webhooks that keep some kind from being listed.
  std::set<Id> blinding_webhooks;
};

// Applies the evidence to one object's judgement, in two steps around Advance().
class EvidenceReview {
 public:
  // Adds the findings that the evidence gives. Call it before Advance().
  EvidenceReview(const EvidenceState& state, Surroundings& around, Findings& findings,
                 Ruling& ruling);

  // Call it after Advance(). Attaches the evidence to the judgement, and links the object to a dead
  // operator or webhook. Returns whether the object can have other causes too.
  bool Conclude();

 private:
  const EvidenceState& state_;
  Surroundings& around_;
  Ruling& ruling_;
  const WallTime now_;
  // For Kubernetes' own kinds, such as a Job, pods explain the verdict and do not change it.
  const bool is_custom_;
  std::vector<Workload> workloads_;
  std::optional<Id> dead_operator_;
};

}  // namespace vitals
