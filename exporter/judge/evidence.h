#pragma once

#include <optional>
#include <set>
#include <vector>

#include "exporter/judge/operator_watch.h"
#include "exporter/judge/workload.h"

namespace vitals {

// What one cluster's judge knows beside the objects in its index.
struct EvidenceState {
  EvidenceState(Index& index, const Unseen& unseen) : operators(index, unseen), events(index) {}

  OperatorWatch operators;
  RecentEvents events;
  std::set<Id> blinding_webhooks;  // the workloads that kinds which cannot be read blame
};

// The part that evidence has in one judgement.
class EvidenceReview {
 public:
  // Adds its findings, before the verdict is advanced.
  EvidenceReview(const EvidenceState& state, Surroundings& around, Findings& findings,
                 Ruling& ruling);

  // After that: says what the verdict rests on, and links it to any cause among the evidence.
  // Returns whether the object can have other causes too.
  bool Conclude();

 private:
  const EvidenceState& state_;
  Surroundings& around_;
  Ruling& ruling_;
  const WallTime now_;
  std::vector<Workload> workloads_;
  std::optional<Id> dead_operator_;
};

}  // namespace vitals
