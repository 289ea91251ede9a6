#pragma once

#include <string>

#include "base/mistake.h"
#include "config/config.h"

namespace vitals {

// Reads the certificate and key from a Prometheus exporter-toolkit web config file. A security
// setting that kube-vitals does not support is an error, so that the port is never less protected
// than the file asks.
TlsConfig LoadWebConfig(const std::string& path, Mistakes& mistakes);

}  // namespace vitals
