#pragma once

#include <vector>

#include "exporter/judge/causes.h"
#include "exporter/judge/events.h"

namespace vitals {

// The surroundings of one object, looked up on demand for `why`. A row does not hold them, because
// that would cost memory for every healthy object. They have no effect on any verdict.
struct Background {
  static Background Of(Object object, Index& index, const Causes& causes,
                       const RecentEvents& events, WallTime now);

  std::vector<ObjectName> causes;   // each explains the one before it, and the last is the root
  std::vector<Evidence> workloads;  // every workload that the object owns, healthy or not
  std::vector<Evidence> operators;  // the workloads and the Lease of its operator
};

}  // namespace vitals
