#pragma once

#include <memory>

#include "base/result.h"
#include "config/config.h"
#include "exporter/source/kube/transport.h"

namespace vitals::kube {

// Finds and checks a cluster's address and credentials. Sends nothing and runs no plugin.
Result<std::unique_ptr<Transport>> Connect(const ClusterConfig& cluster);

}  // namespace vitals::kube
