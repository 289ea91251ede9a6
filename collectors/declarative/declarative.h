#pragma once

#include <functional>
#include <string_view>

#include "base/mistake.h"
#include "base/yaml.h"
#include "collectors/api/policy.h"

namespace vitals::declarative {

struct Compiled {
  Kinds kinds;         // one for each usable entry, in the order of the file
  Mistakes mistakes;   // each costs only the metric, rule or entry that it is in
  bool parsed = true;  // false if the file as a whole could not be understood
  std::vector<Policy> policies;
};

// The kinds that say which keys of an entry's objects hold secrets.
using KnownFor = std::function<Kinds(const KindSelector& entry)>;

// Compiles a file in kube-state-metrics' CustomResourceStateMetrics format, Flux's
// healthCheckExprs, or HealthPolicies. `name` is for messages.
Compiled Compile(std::string_view text, std::string_view name, const KnownFor& known = {});

// The same for a list of entries that stands in a file of another sort.
Compiled CompileEntries(const yaml::Node& entries, std::string_view name, const KnownFor& known);

}  // namespace vitals::declarative
