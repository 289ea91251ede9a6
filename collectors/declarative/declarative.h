#pragma once

#include <memory>
#include <string_view>

#include "base/mistake.h"
#include "collectors/api/collector.h"

namespace vitals::declarative {

struct Compiled {
  Collectors collectors;  // one for each usable entry, in the order of the file
  Mistakes mistakes;      // each costs only the metric, rule or entry that it is in
  bool parsed = true;     // false if the file as a whole could not be understood
};

// Compiles a file in kube-state-metrics' CustomResourceStateMetrics format. `name` is for messages.
Compiled Compile(std::string_view text, std::string_view name);

// The collector behind `--watch PATTERN`: conditions, and a verdict from Kubernetes conventions.
std::shared_ptr<const Collector> Conventions(std::string_view pattern);

}  // namespace vitals::declarative
