#pragma once

#include <string>

#include "exporter/judge/index.h"

namespace vitals {

// What an object has of its own, or else from the object that it belongs to, or else from the
// Namespace of either.
struct Inheritance {
  std::string labels;  // for routing, as label text
  WallTime ignored_until;
  std::string remark;  // as in Findings
};

Inheritance Inherit(Surroundings& around);

// Whether those that inherit from an object would notice the change. Either may be null.
bool PassesOnOther(const Record* before, const Record* after);

}  // namespace vitals
