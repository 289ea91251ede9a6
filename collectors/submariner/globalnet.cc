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

constexpr Reason kAllocated{Health::kHealthy, "Allocated", "The `Allocated` condition is True.",
                            "Its global addresses are allocated."};
constexpr Reason kAllocationFailed{Health::kDegraded, "AllocationFailed",
                                   "The `Allocated` condition is False.",
                                   "Globalnet could not allocate an address: {detail}.",
                                   "Read the Allocated condition's reason. Globalnet's range may "
                                   "be used up, or this may be a second ClusterGlobalEgressIP."};

std::vector<const Reason*> Reasons() {
  return {&kNoStatus, &kAllocated, &kAllocationFailed, &kUnknownState};
}

void Judge(const Field& object, Report& report) {
  const auto allocated = FindCondition(object, "Allocated", report);
  if (!allocated) return report.Is(kNoStatus);
  switch (allocated->status) {
    case Condition::Status::kTrue:
      return report.Is(kAllocated, {.moment = allocated->since});
    case Condition::Status::kFalse:
      return report.Is(
          kAllocationFailed,
          {Word(allocated->reason.empty() ? "no reason given" : allocated->reason).detail,
           allocated->since});
    case Condition::Status::kUnknown:
      return report.Is(kUnknownState, Word(allocated->fields["status"].TextOr()));
  }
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
    const auto updated = FindCondition(egress, "Updated", report);
    report.Set(kEgressEditRefused, updated && updated->status == Condition::Status::kFalse);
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

Kind ClusterGlobalEgressIp() {
  return {.selector =
              Resource{kGroup, "ClusterGlobalEgressIP", "clusterglobalegressips", kClusterScoped},
          .collectors = {{.families = Families::Of(kClusterEgressAddresses),
                          .reasons = Reasons(),
                          .collect = CollectClusterEgress}}};
}

Kind GlobalEgressIp() {
  return {.selector = Resource{kGroup, "GlobalEgressIP", "globalegressips"},
          .collectors = {{.families = Families::Of(kEgressAddresses, kEgressEditRefused),
                          .reasons = Reasons(),
                          .collect = CollectEgress}}};
}

Kind GlobalIngressIp() {
  return {.selector = Resource{kGroup, "GlobalIngressIP", "globalingressips"},
          .collectors = {{.families = Families::Of(kIngressAddresses),
                          .reasons = Reasons(),
                          .collect = CollectIngress}}};
}

}  // namespace vitals::submariner
