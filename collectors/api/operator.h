#pragma once

#include <string>
#include <vector>

#include "base/text.h"

namespace vitals {

struct Operator {
  // Describes one of the operator's workloads. A workload matches if it passes every test that is
  // set.
  struct Controller {
    Strings kinds;   // the kinds that it writes, as KIND, KIND.GROUP or GROUP; empty for all
    Strings images;  // any of these, as the last one or two parts of a repository
    Strings labels;  // all of these, as KEY=VALUE
    std::string argument;
    Strings names;  // globs; one that starts with ! rules a workload out
    Strings leases;

    bool operator==(const Controller&) const = default;
  };

  std::string name;
  std::string version;  // the operator's version that the rules were written against
  std::string source;
  // If this is empty, the operator's workload is guessed from RBAC rules.
  std::vector<Controller> controllers;

  bool operator==(const Operator&) const = default;
};

}  // namespace vitals
