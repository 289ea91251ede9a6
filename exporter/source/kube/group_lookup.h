#pragma once

#include <optional>
#include <string>

#include "exporter/source/kube/call.h"
#include "exporter/source/kube/served_kinds.h"

namespace vitals::kube {

// Asks /apis/GROUP/VERSION for each version of one group, in turn.
class GroupLookup {
 public:
  struct Outcome {
    ServedKinds kinds;
    std::optional<Failure> failure;  // then `kinds` may be incomplete
    bool in_flux = false;            // a version answered 404, so it is being added or removed
    SteadyTime not_before;           // the server has asked to wait
  };

  // `versions` are best first.
  GroupLookup(ClusterContext& context, std::string group, Strings versions)
      : context_(context),
        group_(std::move(group)),
        versions_(std::move(versions)),
        started_(context.Now()),
        call_(context) {}

  SteadyTime Tick();

  SteadyTime started() const { return started_; }
  bool done() const { return answered_ == versions_.size(); }
  Outcome& outcome() { return outcome_; }

 private:
  void OnAnswer(const Response& response);

  ClusterContext& context_;
  const std::string group_;
  const Strings versions_;
  const SteadyTime started_;
  Call call_;
  Cuts cuts_;
  Backoff backoff_;
  size_t answered_ = 0;
  bool understood_ = false;
  Outcome outcome_;
};

}  // namespace vitals::kube
