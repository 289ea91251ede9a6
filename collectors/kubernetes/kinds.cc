#include "collectors/kubernetes/kinds.h"

#include <algorithm>

#include "collectors/api/kind_selector.h"
#include "collectors/api/owners.h"

namespace vitals::kubernetes {
namespace {

using Need = EvidenceKind::Need;

// Only a Namespace's labels and annotations matter, and those are kept for every object.
void ReadNamespace(const Field& /*object*/, FactSheet& /*sheet*/) {}

void ReadLease(const Field& lease, FactSheet& sheet) {
  const Field spec = lease["spec"];
  const auto renewed = spec["renewTime"].AsTime();
  if (!renewed) sheet.useful_until = WallTime::min();
  // A holder that shuts down cleanly clears holderIdentity, which ends the Lease at once.
  const bool held = !spec["holderIdentity"].TextOr().empty();
  const Duration lasts(held ? spec["leaseDurationSeconds"].AsNumber().value_or(0) : 0);
  sheet.facts = {.since = renewed.value_or(WallTime()),
                 .until = renewed.value_or(WallTime()) + lasts,
                 .type = Facts::Type::kLease};
  sheet.AddTrait(Trait::kLease, lease["metadata"]["name"].TextOr());
}

void ReadEvent(const Field& event, FactSheet& sheet) {
  static const Strings kTold = {
      "Pod", "PersistentVolumeClaim", "Deployment", "StatefulSet", "DaemonSet", "Job", "Service"};
  Note about = OwnerNote(event["involvedObject"], /*ns=*/"");
  about.type = Note::Type::kAbout;
  const Reference& subject = about.other;
  // An operator's important Events often have the type Normal, but Kubernetes' own Normal Events
  // are routine.
  const bool warning = event["type"].TextOr() == "Warning";
  if (!IsCustomGroup(subject.group) && !(warning && Contains(kTold, subject.kind))) {
    sheet.useful_until = WallTime::min();
    return;
  }
  sheet.notes.Add(about);
  const std::string_view message = event["message"].TextOr();
  sheet.AddFault(event["reason"].TextOr(), QuotaIn(message), message);
  sheet.facts.type = Facts::Type::kEvent;
  for (const Field& time : {event["metadata"]["creationTimestamp"], event["lastTimestamp"],
                            event["eventTime"], event["series"]["lastObservedTime"]}) {
    sheet.facts.since = std::max(sheet.facts.since, time.AsTime().value_or(WallTime()));
  }
}

// Keeps a Service's selector, which leads from a webhook to the workload that serves it.
void ReadService(const Field& service, FactSheet& sheet) {
  for (const auto& [key, value] : service["spec"]["selector"].Members()) {
    sheet.AddTrait(Trait::kLabel, Cat(key, "=", value.TextOr()));
  }
  if (sheet.traits.empty()) sheet.useful_until = WallTime::min();
}

void ReadWebhooks(const Field& configuration, FactSheet& sheet) {
  for (const Field& webhook : configuration["webhooks"].Items()) {
    const Field service = webhook["clientConfig"]["service"];
    const std::string_view name = webhook["name"].TextOr();
    sheet.AddTrait(Trait::kWebhook, name);
    sheet.notes.Add({Note::Type::kUses,
                     {"", "Service", service["name"].TextOr(), service["namespace"].TextOr()},
                     TraitOf(Trait::kWebhook, name)});
  }
}

}  // namespace

std::string_view QuotaIn(std::string_view message) {
  for (const std::string_view phrase : {"exceeded quota", "failed quota"}) {
    if (message.find(phrase) != std::string_view::npos) return phrase;
  }
  return {};
}

std::vector<const EvidenceKind*> EvidenceKinds(const Kinds& watched) {
  const auto of = [](const char* group, const char* kind, bool namespaced = true) {
    return Resource{group, kind, GuessPlural(kind), namespaced, "v1"};
  };
  constexpr const char* kTemplate =
      "The arguments and literal environment of the pods that they make.";
  const auto workload = [&](const char* kind, auto read) {
    return EvidenceKind{
        .resource = of("apps", kind),
        .tells = "Whether an object's pods, an operator or a webhook are available.",
        .read = read,
        .may_be_root = true,
        .exposed = kTemplate};
  };
  const auto webhooks = [&](const char* kind) {
    return EvidenceKind{of("admissionregistration.k8s.io", kind, kClusterScoped),
                        "Which Service a webhook has.", ReadWebhooks};
  };
  const auto rights = [&](const char* kind, bool namespaced, auto read) {
    return EvidenceKind{of("rbac.authorization.k8s.io", kind, namespaced),
                        "Who the operator is, of a kind that declares none.", read,
                        Need::kToGuessOperators};
  };
  static const std::vector<EvidenceKind> kAll = {
      {.resource = of("", "Pod"),
       .tells = "Why a workload lacks pods.",
       .read = ReadPod,
       .field_selector = "spec.restartPolicy=Always,status.phase!=Succeeded,status.phase!=Failed",
       .exposed =
           "Every pod's arguments and literal environment, but no Secret that it refers to."},
      workload("Deployment", ReadDeployment),
      workload("StatefulSet", ReadStatefulSet),
      workload("DaemonSet", ReadDaemonSet),
      {.resource = of("apps", "ReplicaSet"),
       .tells = "Whose a pod is.",
       .read = ReadReplicaSet,
       .metadata_only = true,
       .exposed = kTemplate},
      {of("", "PersistentVolumeClaim"), "Whether a pod waits for its volume.", ReadClaim},
      {.resource = of("", "Event"),
       .tells = "The last few reasons of an unhealthy object and its pods.",
       .read = ReadEvent,
       .exposed = "Whatever controllers quote in their messages."},
      {of("", "Service"), "Which workload serves a webhook.", ReadService},
      {.resource = of("", "Namespace", kClusterScoped),
       .tells = "The labels and maintenance that its objects share.",
       .read = ReadNamespace,
       .metadata_only = true},
      {.resource = of("coordination.k8s.io", "Lease"),
       .tells = "Whether an operator still leads.",
       .read = ReadLease,
       .may_be_root = true,
       .field_selector = "metadata.namespace!=kube-node-lease"},
      webhooks("MutatingWebhookConfiguration"),
      webhooks("ValidatingWebhookConfiguration"),
      rights("ClusterRole", kClusterScoped, ReadRole),
      rights("ClusterRoleBinding", kClusterScoped, ReadBinding),
      rights("Role", true, ReadRole),
      rights("RoleBinding", true, ReadBinding),
      {of("apiextensions.k8s.io", "CustomResourceDefinition", kClusterScoped),
       "Whether a kind that nothing describes can report its health.", ReadDefinition,
       Need::kToGuessOperators},
  };
  std::vector<const EvidenceKind*> all;
  all.reserve(kAll.size());
  for (const EvidenceKind& kind : kAll) all.push_back(&kind);

  static const EvidenceKind kEveryPod{.resource = kAll.front().resource,
                                      .tells = kAll.front().tells,
                                      .read = ReadPodAlsoOfJob,
                                      .field_selector = "status.phase!=Succeeded",
                                      .exposed = kAll.front().exposed};
  const auto takes_jobs = [&](const auto& one) {
    return one->selector.Matches(of("batch", "Job"));
  };
  if (std::ranges::any_of(watched, takes_jobs)) all.front() = &kEveryPod;
  return all;
}

}  // namespace vitals::kubernetes
