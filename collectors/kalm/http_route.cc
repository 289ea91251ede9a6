#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace http_route {

// These are counts, and not a series for each host, since a route can list one host twice.
const Gauge kDestinations{"httproute_destinations", "Destinations that Kalm has checked."};
const Gauge kMissing{"httproute_missing_destinations", "Destinations that match no Service port."};

constexpr Reason kDestinationMissing{Health::kDegraded, "DestinationMissing",
                                     "A destination is in `error`.",
                                     "No Service port matches {detail} destinations.",
                                     "Create the Service, or correct the destination's host. "
                                     "`status.destinationsStatus` has the error."};
constexpr Reason kRouted{Health::kHealthy, "Routed", "Every destination is `normal`.",
                         "Every destination matches a Service port."};

void Collect(const Field& route, Report& report) {
  const auto destinations = route["status"]["destinationsStatus"].Items();
  if (destinations.empty()) return report.Is(kNoStatus);

  int missing = 0;
  std::optional<std::string_view> unlisted;
  for (const Field& destination : destinations) {
    const auto status = destination["status"].TextOr();
    if (status == "error") {
      ++missing;
    } else if (status != "normal") {
      unlisted = status;
    }
  }
  report.Set(kDestinations, destinations.size());
  report.Set(kMissing, missing);

  if (missing > 0)
    return report.Is(kDestinationMissing, {Cat(missing, " of ", destinations.size())});
  if (unlisted) return report.Is(kUnknownState, Word(*unlisted));
  report.Is(kRouted);
}

}  // namespace http_route

Kind HttpRoute() {
  using namespace http_route;
  return {.selector = Resource{kGroup, "HttpRoute", "httproutes", kClusterScoped},
          .collectors = {{.families = Families::Of(kDestinations, kMissing),
                          .reasons = {&kNoStatus, &kDestinationMissing, &kUnknownState, &kRouted},
                          .collect = Collect}},
          .secrets = {
              .hidden_keys = {"value"},
              .exposed = "The header and query values that routes match on, which can be API keys.",
              .printable = {".status"}}};
}

}  // namespace vitals::kalm
