#pragma once

#include "collectors/api/kind.h"

namespace vitals::kalm {

inline constexpr const char* kGroup = "core.kalm.dev";

inline Operator TheOperator() {
  return {.name = "Kalm",
          .controllers = {{.images = {"kalm-controller"}, .leases = {"kalm-controller"}}}};
}

Kind AccessToken();
Kind AcmeServer();
Kind Component();
Kind ComponentPlugin();
Kind ComponentPluginBinding();
Kind DnsRecord();
Kind DockerRegistry();
Kind HttpRoute();
Kind HttpsCert();
Kind HttpsCertIssuer();

// These kinds have no collector. They only declare which of their keys hold secrets.
Kind ComponentTemplate();
Kind ProtectedEndpoint();
Kind RoleBinding();
Kind SingleSignOnConfig();

}  // namespace vitals::kalm
