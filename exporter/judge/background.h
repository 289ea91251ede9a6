#pragma once

#include <vector>

#include "exporter/judge/causes.h"
#include "exporter/judge/events.h"

namespace vitals {

// What the index holds around one object, and its row does not: keeping this for every sound
// object would cost memory. It decides nothing.
struct Background {
  static Background Of(Object object, Index& index, const Causes& causes,
                       const RecentEvents& events, WallTime now);

  std::vector<ObjectName> causes;   // each explains the one before it, and the last is the root
  std::vector<Evidence> workloads;  // all that it owns, also the sound ones
  std::vector<Evidence> operators;  // the workloads and the Lease of its operator
};

}  // namespace vitals
