#pragma once

#include <string>

#include "base/mistake.h"
#include "config/config.h"

namespace vitals {

// Reads the certificate and key from a Prometheus exporter-toolkit web config file. A setting that
// would guard the port, and that we cannot honour, is a mistake.
TlsConfig LoadWebConfig(const std::string& path, Mistakes& mistakes);

}  // namespace vitals
