#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "exporter/plan/planner.h"
#include "exporter/source/kube/call.h"

namespace vitals::kube {

// Shows the kinds that have remembered objects, but that discovery does not list. Their incidents
// stay open until a server that is ready still lacks the kind, because one that is starting answers
// discovery before it knows its CRDs.
class RememberedKinds {
 public:
  explicit RememberedKinds(ClusterContext& context) : context_(context), call_(context) {}

  // Returns the failure that keeps discovery from saying whether a group's kinds are installed, if
  // there is one.
  using Doubt = std::function<std::optional<Failure>(const std::string& group)>;

  // Adds a source for each remembered kind that `sources` lacks and the planner wants.
  void AddTo(std::vector<Store::Source>& sources, const Planner& planner,
             const ReadOptions& options, const Doubt& doubt);

  // Call it at the end of each round of discovery, and AddTo() after it.
  void OnDiscovered();
  // Drops the request under way, and what earlier ones have shown.
  void Restart();
  // Returns whether AddTo() should be called again.
  bool Tick();

  // Whether discovery should be asked again soon.
  bool waiting() const { return waiting_; }
  SteadyTime next_tick() const;

 private:
  ClusterContext& context_;
  Call call_;
  bool waiting_ = false;  // for the server to be ready
  SteadyTime next_question_;
  std::optional<Failure> not_ready_;
  std::optional<SteadyTime> ready_since_;
  bool lack_is_proven_ = false;
};

}  // namespace vitals::kube
