#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace component {

const Gauge kInfo{"component_info", "Always 1. The type of the workload.", {"workload_type"}};
const Gauge kReplicas{"component_desired_replicas",
                      "Replicas asked for. Absent for a cronjob or a daemonset."};

constexpr Reason kExceedingQuota = Critical(
    {Health::kDegraded, "ExceedingQuota", "It has the label `kalm-exceeding-quota: \"true\"`.",
     "Kalm stopped it for exceeding a quota.",
     "Kalm keeps it at 0 replicas. Ask for fewer resources, or raise the quota."});
constexpr Reason kScaledToZero{Health::kSuspended, "ScaledToZero",
                               "A server or statefulset has `replicas` 0.",
                               "Scaled to zero replicas."};

void Collect(const Field& component, Report& report) {
  const Field spec = component["spec"];
  const auto type = spec["workloadType"].TextOr("server");
  std::optional<double> replicas;
  if (type == "server" || type == "statefulset") {
    replicas = spec["replicas"] ? spec["replicas"].AsNumber() : 1;
  }
  report.Set(kInfo, 1, {{"workload_type", type}});
  report.Set(kReplicas, replicas);

  if (component["metadata"]["labels"]["kalm-exceeding-quota"].TextOr() == "true") {
    return report.Is(kExceedingQuota);
  }
  report.Is(replicas == 0 ? kScaledToZero : kNotReported);
}

}  // namespace component

Kind Component() {
  using namespace component;
  return {.selector = Resource{kGroup, "Component", "components"},
          .collectors = {{.families = Families::Of(kInfo, kReplicas),
                          .reasons = {&kExceedingQuota, &kScaledToZero, &kNotReported},
                          .collect = Collect}},
          .secrets = {.hidden_keys = {"value", "content", "command"},
                      .exposed =
                          "Each application's environment variables, injected files and command.",
                      .printable = {".spec.image", ".spec.replicas"}},
          .on_by_default = false};
}

}  // namespace vitals::kalm
