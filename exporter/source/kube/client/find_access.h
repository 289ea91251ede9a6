#pragma once

#include "base/result.h"
#include "config/config.h"
#include "exporter/source/kube/client/access.h"

namespace vitals::kube {

// Looks where kubectl does: the named file, else KUBECONFIG, else ~/.kube/config, else the pod.
Result<Access> FindAccess(const ClusterConfig& config, const Environment& environment);

}  // namespace vitals::kube
