#pragma once

#include <string>
#include <vector>

#include "base/text.h"

namespace vitals {

struct Operator {
  // One way in which it runs. A workload is it if all that is given holds.
  struct Controller {
    Strings kinds;   // those that it writes, as KIND, KIND.GROUP or GROUP; empty for all
    Strings images;  // any of these, as the last one or two parts of a repository
    Strings labels;  // all of these, as KEY=VALUE
    std::string argument;
    Strings names;  // globs; one that starts with ! rules a workload out
    Strings leases;

    bool operator==(const Controller&) const = default;
  };

  std::string name;
  std::string version;  // that the file was written from
  std::string source;
  // With none, it is looked for by its rights.
  std::vector<Controller> controllers;

  bool operator==(const Operator&) const = default;
};

}  // namespace vitals
