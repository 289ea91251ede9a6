#pragma once

#include "base/time.h"
#include "base/typed_reader.h"

// How a case writes an object's next version as a change to its last.
namespace vitals::cases {

// Maps merge. Anything else replaces, also {} and null.
void LayOver(yaml::Node& base, const yaml::Node& patch);

// LayOver(), in which "$now" and "$now-1h" are times, and the key `conditions` sets some of
// status.conditions as an operator would at `now`.
void Patch(yaml::Node& object, yaml::Node patch, WallTime now, yaml::TypedReader& in);

}  // namespace vitals::cases
