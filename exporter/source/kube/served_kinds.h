#pragma once

#include <map>
#include <string>

#include "collectors/api/field.h"
#include "exporter/plan/planner.h"

// Reads the two shapes in which discovery describes one version of a group. A group's versions must
// be added best first.
namespace vitals::kube {

using ServedKinds = std::map<std::string, ServedKind>;  // by kind

// Reads an entry of `versions` in aggregated discovery, which does not give the storage version.
void AddAggregated(const std::string& group, const Field& version, ServedKinds& kinds);
// Reads the response of /apis/GROUP/VERSION.
void AddResourceList(const std::string& group, const std::string& version, const Field& list,
                     ServedKinds& kinds);

}  // namespace vitals::kube
