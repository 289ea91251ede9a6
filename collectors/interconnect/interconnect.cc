#include "collectors/builtin/common.h"
#include "collectors/interconnect/kinds.h"

namespace vitals::interconnect {
namespace {

const Gauge kInfo{
    "interconnect_info", "Always 1. The routers' role and placement.", {"role", "placement"}};
const Gauge kDesiredRouters{
    "interconnect_desired_routers",
    "Routers asked for. Absent with placement Every, which has one a node."};
const Gauge kCurrentRouters{"interconnect_current_routers",
                            "Router pods that exist, whether they are ready or not."};
const Moment kLastChange{"interconnect_last_change", "the last change that the operator logged"};
const Gauge kListeners{"interconnect_listeners",
                       "Listeners in the spec. The type is normal, inter_router or edge.",
                       {"type"}};
const Gauge kConnectors{"interconnect_connectors",
                        "Connectors in the spec. The type is normal, inter_router or edge.",
                        {"type"}};
const Gauge kAddresses{"interconnect_addresses", "Addresses in the spec."};
const Gauge kLinks{"interconnect_links", "Links in the spec. The type is auto or route.", {"type"}};

constexpr Threshold kSettling{"interconnectSettling", 10min,
                              "How long after a change an Interconnect may lack routers."};

constexpr Reason kFailed{
    Health::kDegraded, "Failed", "The phase is Failed. qdr-operator itself writes no phase.",
    "The operator reports Failed.",
    "qdr-operator did not write this. Read the log of whichever controller did."};
constexpr Reason kCreating{Health::kProgressing, "Creating", "The phase is Creating.",
                           "The operator is creating the mesh."};
constexpr Reason kUnsupportedPlacement{
    Health::kDegraded, "UnsupportedPlacement", "The placement is `Node`.",
    "The operator accepts the placement Node, but starts no router for it.",
    "Choose another placement, such as `Any` or `Every`."};
constexpr Reason kScaling =
    WithoutDeadline({Health::kProgressing, "Scaling",
                     "The pods are not as many as wanted, within "
                     "`thresholds.interconnectSettling` of the last change.",
                     "{detail}, shortly after a change."});
constexpr Reason kNoPods =
    Critical({Health::kDegraded, "NoPods", "There is no pod.", "{detail}.",
              "Read the events of its Deployment or DaemonSet, and check that the "
              "operator is running. With placement `Every`, no node may match."});
constexpr Reason kPodsMissing{
    Health::kDegraded, "PodsMissing", "There are fewer pods than `size`.", "Only {detail}.",
    "These pods were never created. Read the events of the ReplicaSet for a quota or an admission "
    "policy, and check that the operator is running."};
constexpr Reason kSurplusPods =
    WithoutDeadline({Health::kProgressing, "SurplusPods", "There are more pods than `size`.",
                     "{detail}, as in a rollout."});
constexpr Reason kPodsPresent{Health::kHealthy, "PodsPresent",
                              "There are `size` pods; with placement `Every`, at least one.",
                              "{detail}; the operator does not say whether they are ready."};

void SetLengths(const Field& spec, Report& report) {
  const auto length = [&](std::string_view list) { return spec[list].Items().size(); };
  report.Set(kListeners, length("listeners"), {{"type", "normal"}});
  report.Set(kListeners, length("interRouterListeners"), {{"type", "inter_router"}});
  report.Set(kListeners, length("edgeListeners"), {{"type", "edge"}});
  report.Set(kConnectors, length("connectors"), {{"type", "normal"}});
  report.Set(kConnectors, length("interRouterConnectors"), {{"type", "inter_router"}});
  report.Set(kConnectors, length("edgeConnectors"), {{"type", "edge"}});
  report.Set(kAddresses, length("addresses"));
  report.Set(kLinks, length("autoLinks"), {{"type", "auto"}});
  report.Set(kLinks, length("linkRoutes"), {{"type", "route"}});
}

// The operator reads 0 as unset: there is no scaling to zero.
std::optional<double> Size(const Field& plan) {
  const auto size = plan["size"].AsNumber();
  return !plan["size"] || size == 0 ? 1 : size;
}

void JudgePods(double pods, std::optional<double> size, std::optional<WallTime> changed,
               Report& report) {
  const Seen seen{size ? Cat(pods, " of ", *size, " router pods exist")
                       : Cat(pods, " router pods exist")};
  if (size ? pods == *size : pods > 0) return report.Is(kPodsPresent, seen);
  const Reason& lasting = pods == 0 ? kNoPods : (pods < size ? kPodsMissing : kSurplusPods);
  if (!changed || *changed > report.horizon()) return report.Is(lasting, seen);
  // The operator empties `status.pods` for a moment after each change.
  report.After(*changed + report.threshold(kSettling), lasting, seen);
  report.Is(kScaling, seen);
}

void Collect(const Field& mesh, Report& report) {
  const Field plan = mesh["spec"]["deploymentPlan"], status = mesh["status"];
  const auto placement = plan["placement"].TextOr("Any");
  const auto size = placement == "Every" ? std::nullopt : Size(plan);
  const auto pods = static_cast<double>(status["pods"].Items().size());
  // The operator only appends to the conditions, so only the time of the last entry means anything.
  const auto log = status["conditions"].Items();
  const auto changed = log.empty() ? std::nullopt : log.back()["transitionTime"].AsTime();

  report.Set(kInfo, 1, {{"role", plan["role"].TextOr("interior")}, {"placement", placement}});
  report.Set(kDesiredRouters, size);
  if (HasStatus(mesh)) report.Set(kCurrentRouters, pods);
  report.Set(kLastChange, changed);
  SetLengths(mesh["spec"], report);

  const auto phase = status["phase"].TextOr();
  if (phase == "Failed") return report.Is(kFailed);
  if (phase == "Creating") return report.Is(kCreating);
  if (placement == "Node") return report.Is(kUnsupportedPlacement);
  if (!HasStatus(mesh)) return report.Is(kNoStatus);
  JudgeType(mesh, {"status", "pods"}, Field::Type::kList, report);
  if (placement != "Every") {
    JudgeType(mesh, {"spec", "deploymentPlan", "size"}, Field::Type::kNumber, report);
  }
  JudgePods(pods, size, changed ? changed : CreationTime(mesh), report);
}

}  // namespace

Kind Interconnect() {
  return {
      .selector = Resource{kGroup, "Interconnect", "interconnects"},
      .collectors = {{.families = Families::Of(kInfo, kDesiredRouters, kCurrentRouters, kLastChange,
                                               kListeners, kConnectors, kAddresses, kLinks),
                      .reasons = {&kFailed, &kCreating, &kUnsupportedPlacement, &kNoStatus,
                                  &kUnreadableField, &kScaling, &kNoPods, &kPodsMissing,
                                  &kSurplusPods, &kPodsPresent},
                      .collect = Collect}},
      .lifecycle = Lifecycle{.first_phases = {}},
      .thresholds = {&kSettling},
      .advice = {{"NoStatus",
                  "A mesh that never had a pod has none. Read the events of its Deployment, and "
                  "check that the operator is running."}}};
}

}  // namespace vitals::interconnect
