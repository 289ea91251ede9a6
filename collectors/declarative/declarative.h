#pragma once

#include <functional>
#include <string_view>

#include "base/mistake.h"
#include "base/yaml.h"
#include "collectors/api/policy.h"

namespace vitals::declarative {

struct Compiled {
  Kinds kinds;         // one for each usable entry, in the order of the file
  Mistakes mistakes;   // each disables only the metric, rule or entry that it is in
  bool parsed = true;  // false if the file as a whole could not be understood
  std::vector<Policy> policies;
};

// Returns the known kinds whose hidden keys may apply to an entry's objects.
using KnownFor = std::function<Kinds(const KindSelector& entry)>;

// Compiles a file in kube-state-metrics' CustomResourceStateMetrics format, Flux's
// healthCheckExprs, or HealthPolicies. `name` is for messages.
Compiled Compile(std::string_view text, std::string_view name, const KnownFor& known = {});

// Compiles a list of entries that is embedded in another sort of file, such as a file of test
// cases.
Compiled CompileEntries(const yaml::Node& entries, std::string_view name, const KnownFor& known);

}  // namespace vitals::declarative
