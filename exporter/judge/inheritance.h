#pragma once

#include <string>

#include "exporter/judge/index.h"

namespace vitals {

// An object's routing labels and ignore-until time. They come from the object itself, then from the
// object that it belongs to, and then from the Namespace of either.
struct Inheritance {
  std::string labels;  // for routing, as label text
  WallTime ignored_until;
  std::string remark;  // as in Findings
};

Inheritance Inherit(Surroundings& around);

// Whether the change affects the objects that inherit from this one. Either record may be null.
bool ChangesInheritance(const Record* before, const Record* after);

}  // namespace vitals
