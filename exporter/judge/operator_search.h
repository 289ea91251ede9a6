#pragma once

#include <map>
#include <string>
#include <vector>

#include "exporter/judge/index.h"

namespace vitals {

// What may be running a kind's operator.
struct Candidates {
  std::vector<Object> workloads;
  std::vector<Object> leases;
  bool partly_hidden = false;  // there may be more, where nothing can be read
};

// By namespace; those under the empty one are for all others. A kind's operator is found by what
// its entry declares, or else by the right to write its status.
std::map<std::string, Candidates> FindOperator(const JudgedKind& kind, const Schema& schema,
                                               Index& index);

}  // namespace vitals
