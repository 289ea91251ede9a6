// The three Globalnet kinds, which differ only in where they list their addresses.

#include "collectors/builtin/common.h"
#include "collectors/submariner/kinds.h"

namespace vitals::submariner {
namespace {

const Gauge kClusterEgressAddresses{"clusterglobalegressip_allocated_addresses",
                                    "Global addresses allocated for the cluster's egress."};
const Gauge kEgressAddresses{"globalegressip_allocated_addresses",
                             "Global addresses allocated for the egress of a namespace or pods."};
const Gauge kEgressEditRefused{"globalegressip_edit_refused",
                               "Whether Globalnet refused the last edit."};
const Gauge kIngressAddresses{"globalingressip_allocated_addresses",
                              "Global addresses allocated for a service or pod: 0 or 1."};

constexpr Reason kAllocated{Health::kHealthy, "Allocated",
                            "The last `Allocated` condition is True.",
                            "Its global addresses are allocated."};
constexpr Reason kAllocationFailed{Health::kDegraded, "AllocationFailed",
                                   "The last `Allocated` condition is False.",
                                   "Globalnet could not allocate an address: {detail}."};

std::vector<const Reason*> Reasons() {
  return {&kDeleting, &kNoStatus, &kAllocated, &kAllocationFailed, &kUnknownState};
}

void Judge(const Field& object, Report& report) {
  JudgeDeletion(object, report);
  const Field allocated = LastCondition(object, "Allocated");
  if (!allocated) return report.Is(kNoStatus);
  const auto status = allocated["status"].TextOr();
  const auto since = allocated["lastTransitionTime"].AsTime();
  if (status == "True") return report.Is(kAllocated, {.moment = since});
  if (status != "False") return report.Is(kUnknownState, Word(status));
  report.Is(kAllocationFailed, {Word(allocated["reason"].TextOr("no reason given")).detail, since});
}

void CollectClusterEgress(const Field& egress, Report& report) {
  if (HasStatus(egress)) {
    report.Set(kClusterEgressAddresses, egress["status"]["allocatedIPs"].Items().size());
  }
  Judge(egress, report);
}

void CollectEgress(const Field& egress, Report& report) {
  if (HasStatus(egress)) {
    report.Set(kEgressAddresses, egress["status"]["allocatedIPs"].Items().size());
    report.Set(kEgressEditRefused, LastCondition(egress, "Updated")["status"].TextOr() == "False");
  }
  Judge(egress, report);
}

void CollectIngress(const Field& ingress, Report& report) {
  if (HasStatus(ingress)) {
    report.Set(kIngressAddresses, !ingress["status"]["allocatedIP"].TextOr().empty());
  }
  Judge(ingress, report);
}

}  // namespace

Collector ClusterGlobalEgressIp() {
  return {.resource = {kGroup, "ClusterGlobalEgressIP", "clusterglobalegressips",
                       /*namespaced=*/false},
          .families = Families::Of(kClusterEgressAddresses),
          .reasons = Reasons(),
          .collect = CollectClusterEgress};
}

Collector GlobalEgressIp() {
  return {.resource = {kGroup, "GlobalEgressIP", "globalegressips"},
          .families = Families::Of(kEgressAddresses, kEgressEditRefused),
          .reasons = Reasons(),
          .collect = CollectEgress};
}

Collector GlobalIngressIp() {
  return {.resource = {kGroup, "GlobalIngressIP", "globalingressips"},
          .families = Families::Of(kIngressAddresses),
          .reasons = Reasons(),
          .collect = CollectIngress};
}

}  // namespace vitals::submariner
