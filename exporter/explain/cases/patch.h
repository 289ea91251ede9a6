#pragma once

#include "base/time.h"
#include "base/typed_reader.h"

// A case writes each version of an object as a patch on the version before.
namespace vitals::cases {

// Maps are merged. Any other value replaces the old one, and so do {} and null.
void LayOver(yaml::Node& base, const yaml::Node& patch);

// Like LayOver(), with two additions. "$now" and "$now-1h" become times, and the key `conditions`
// sets entries of status.conditions as an operator would at `now`.
void Patch(yaml::Node& object, yaml::Node patch, WallTime now, yaml::TypedReader& in);

}  // namespace vitals::cases
