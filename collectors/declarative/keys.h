#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

// The keys that an entry has for health. The compiler accepts no others, and the schema of a
// HealthPolicy is made from the same tables.
namespace vitals::declarative {

struct Key;
using Keys = std::vector<Key>;

struct Key {
  std::string_view name;
  std::string_view shape;         // members of an OpenAPI schema, in YAML
  const Keys* members = nullptr;  // of the map, or of each map of the list
};

const Keys& KindKeys();
const Keys& RuleKeys();
const Keys& LifecycleKeys();
const Keys& DependencyKeys();
const Keys& RunOfKeys();
const Keys& ScheduleKeys();
// The keys that an entry of a HealthPolicy may have.
const Keys& PolicyEntryKeys();

Strings NamesOf(const Keys& keys);

// The OpenAPI schema of a HealthPolicy's spec, in YAML.
std::string PolicySpecSchema();

}  // namespace vitals::declarative
