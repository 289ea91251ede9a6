#pragma once

#include <memory>

#include "base/result.h"
#include "exporter/source/kube/client/credentials.h"
#include "exporter/source/kube/client/route.h"
#include "exporter/source/kube/transport.h"

namespace vitals::kube {

Result<std::unique_ptr<Transport>> MakeCurlTransport(Route route,
                                                     std::unique_ptr<Credentials> credentials);

}  // namespace vitals::kube
