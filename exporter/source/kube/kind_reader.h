#pragma once

#include <memory>
#include <vector>

#include "exporter/source/kube/list_watch.h"
#include "exporter/store/store.h"

namespace vitals::kube {

// The lists of one kind: one for each version and namespace that is read.
class KindReader {
 public:
  explicit KindReader(ClusterContext& context)
      : context_(context), timer_(context.timers, [this] { Settle(); }) {}

  // Lists that are still wanted carry on. If the set of lists changes, readers are shown the old
  // set until the new one is ready, so that they see neither a gap nor an object twice.
  void Apply(const Resource& resource, const Result<Schemas>& schemas, const Scope& scope);

  // The kind's source. Once the caller has published it, the reader updates it in the store by
  // itself.
  const Store::Source& Shown() const { return shown_; }
  const std::vector<std::unique_ptr<ListWatch>>& lists() const { return lists_; }
  // Whether the kind is evidence whose lists are still expected, so that first verdicts must wait.
  bool delays_verdicts() const {
    return shown_.only_evidence && handing_over_ && shown_.message.empty();
  }
  bool has_shown_lists() const { return has_shown_lists_; }
  void Wake() { timer_.SetDue(); }

 private:
  void Settle();

  ClusterContext& context_;
  Timer timer_;
  TimeAccount time_;
  std::vector<std::unique_ptr<ListWatch>> lists_;
  Store::Source shown_;
  bool has_shown_lists_ = false;
  bool handing_over_ = false;
};

}  // namespace vitals::kube
