#pragma once

#include <map>
#include <string>
#include <vector>

#include "exporter/judge/index.h"

namespace vitals {

// The workloads and Leases that may belong to a kind's operator.
struct Candidates {
  std::vector<Object> workloads;
  std::vector<Object> leases;
  bool partly_hidden = false;  // there may be more among the objects that cannot be read
};

// Finds a kind's operator by what its entry declares, or else by the RBAC right to write its
// status. The result is by the namespace that is served; the empty key is for all other namespaces.
std::map<std::string, Candidates> FindOperator(const JudgedKind& kind, const Schema& schema,
                                               Index& index);

}  // namespace vitals
