#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace docker_registry {

const Gauge kAuthenticated{"dockerregistry_authenticated",
                           "Whether the login worked when the registry was last edited."};

constexpr Reason kVerified{Health::kHealthy, "Verified", "`authenticationVerified` is true.",
                           "The login worked when Kalm last tried it."};
constexpr Reason kAuthFailed{Health::kDegraded, "AuthFailed",
                             "`authenticationVerified` is false, or still absent.",
                             "Kalm has not been able to log in to the registry.",
                             "Correct the host or the credentials. Kalm tries the login again only "
                             "when the object changes."};

void Collect(const Field& registry, Report& report) {
  ReportFlag(registry, "authenticationVerified", kAuthenticated, kVerified, kAuthFailed, report);
}

}  // namespace docker_registry

Kind DockerRegistry() {
  using namespace docker_registry;
  return {.selector = Resource{kGroup, "DockerRegistry", "dockerregistries", kClusterScoped},
          .collectors = {{.families = Families::Of(kAuthenticated),
                          .reasons = {&kVerified, &kPending, &kAuthFailed},
                          .collect = Collect}},
          .thresholds = {&kPendingLimit}};
}

}  // namespace vitals::kalm
