#pragma once

#include <map>
#include <string>

#include "exporter/store/snapshot.h"

namespace vitals {

// The kubeconfig context of each cluster whose config names one, by the cluster's name.
using Contexts = std::map<std::string, std::string>;

// A command to paste into a shell, which shows more of an object and none of the secrets that its
// kind can hold. Empty if a name is not safe in a shell, as one in a dump may be.
std::string KubectlCommand(const Row& object, const Contexts& contexts);

}  // namespace vitals
