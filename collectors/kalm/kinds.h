#pragma once

#include "collectors/api/collector.h"

namespace vitals::kalm {

inline constexpr const char* kGroup = "core.kalm.dev";

Collector AccessToken();
Collector AcmeServer();
Collector Component();
Collector ComponentPlugin();
Collector ComponentPluginBinding();
Collector DnsRecord();
Collector DockerRegistry();
Collector HttpRoute();
Collector HttpsCert();
Collector HttpsCertIssuer();

}  // namespace vitals::kalm
