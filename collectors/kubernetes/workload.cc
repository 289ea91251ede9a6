#include <algorithm>

#include "collectors/api/conditions.h"
#include "collectors/api/lifecycle.h"
#include "collectors/api/owners.h"
#include "collectors/kubernetes/kinds.h"

namespace vitals::kubernetes {
namespace {

int32_t Replicas(const Field& field, double otherwise = 0) {
  return static_cast<int32_t>(std::clamp(field.AsNumber().value_or(otherwise), 0.0, 1e9));
}

// "example.com/team/operator:1.2" is known as "operator" and as "team/operator".
void AddImage(std::string_view image, FactSheet& sheet) {
  image = image.substr(0, image.find('@'));
  const size_t name = image.rfind('/') + 1;
  image = image.substr(0, image.find(':', name));
  sheet.AddTrait(Trait::kImage, image.substr(name));
  if (name > 1) sheet.AddTrait(Trait::kImage, image.substr(image.rfind('/', name - 2) + 1));
}

// Reads what all workloads have: the owner, and the traits by which an operator or a webhook's
// server is recognised.
void ReadCommon(const Field& workload, FactSheet& sheet) {
  constexpr size_t kArgumentsThatCount = 4;
  const Field metadata = workload["metadata"], pod = workload["spec"]["template"];
  NoteController(metadata, sheet.notes);
  for (const Field& labels : {metadata["labels"], pod["metadata"]["labels"]}) {
    for (Field::Cursor label(labels); label.Next();) {
      sheet.AddTrait(Trait::kLabel, Cat(label.key(), "=", label.value().TextOr()));
    }
  }
  for (Field::Cursor container(pod["spec"]["containers"]); container.Next();) {
    AddImage(container.value()["image"].TextOr(), sheet);
    for (const char* key : {"command", "args"}) {
      Field::Cursor word(container.value()[key]);
      for (size_t i = 0; i < kArgumentsThatCount && word.Next(); ++i) {
        if (!word.value().TextOr().starts_with('-'))
          sheet.AddTrait(Trait::kArgument, word.value().TextOr());
      }
    }
  }
  sheet.AddTrait(Trait::kAccount,
                 Cat(sheet.notes.ns(), "/", pod["spec"]["serviceAccountName"].TextOr("default")));

  // These times are estimates, which the pods or a condition may improve on. The creation time
  // dates a lack of pods only if the workload has never been edited.
  Facts& facts = sheet.facts;
  const auto changed = LastChange(workload, WallTime::max());
  if (facts.available > 0) facts.up_since = changed.value_or(WallTime());
  if (facts.available < std::max(facts.wanted, 1) &&
      (changed != CreationTime(workload) || metadata["generation"].AsNumber() <= 1)) {
    facts.since = changed.value_or(WallTime());
  }
}

}  // namespace

void ReadDeployment(const Field& deployment, FactSheet& sheet) {
  const Field status = deployment["status"];
  Facts& facts = sheet.facts = {.wanted = Replicas(deployment["spec"]["replicas"], 1),
                                .available = Replicas(status["availableReplicas"]),
                                .updated = Replicas(status["updatedReplicas"]),
                                .type = Facts::Type::kWorkload};
  ReadCommon(deployment, sheet);
  const auto condition = [&](const char* type) {
    return FindCondition(status["conditions"], type, WallTime::max());
  };

  if (const auto available = condition("Available"); available && available->since) {
    if (available->status == Condition::Status::kTrue) {
      if (facts.available > 0) facts.up_since = *available->since;
    } else if (facts.available < facts.wanted) {
      facts.since = *available->since;
      // With several replicas, Available may have turned False before the last pod was lost.
      facts.since_is_exact = facts.wanted == 1;
    }
  }
  if (const auto progressing = condition("Progressing")) {
    facts.has_served = progressing->reason == "NewReplicaSetAvailable";
    const WallTime advanced = progressing->fields["lastUpdateTime"].AsTime().value_or(WallTime());
    if (progressing->status == Condition::Status::kFalse) {
      sheet.AddFault(progressing->reason);
    } else if (facts.has_served) {
      facts.up_since = std::max(facts.up_since, advanced);
    } else if (progressing->status == Condition::Status::kTrue) {
      facts.until = advanced;
    }
  }
  if (const auto failure = condition("ReplicaFailure");
      failure && failure->status == Condition::Status::kTrue) {
    const std::string_view message = failure->fields["message"].TextOr();
    sheet.AddFault(failure->reason, QuotaIn(message), message);
    NoteFailedWebhooks(message, sheet.notes);
    facts.until = failure->since.value_or(facts.until);
  }
}

void ReadStatefulSet(const Field& set, FactSheet& sheet) {
  const Field status = set["status"];
  // Before Kubernetes 1.22, a StatefulSet had only readyReplicas.
  const Field available =
      status[status["availableReplicas"] ? "availableReplicas" : "readyReplicas"];
  sheet.facts = {.wanted = Replicas(set["spec"]["replicas"], 1),
                 .available = Replicas(available),
                 .updated = Replicas(status["updatedReplicas"]),
                 .type = Facts::Type::kWorkload};
  ReadCommon(set, sheet);
}

void ReadDaemonSet(const Field& set, FactSheet& sheet) {
  const Field status = set["status"];
  sheet.facts = {.wanted = Replicas(status["desiredNumberScheduled"]),
                 .available = Replicas(status["numberAvailable"]),
                 .type = Facts::Type::kDaemonSet};
  ReadCommon(set, sheet);
}

// A pod's Deployment is derived from the name of its ReplicaSet. So a ReplicaSet is kept only if it
// has some other owner.
void ReadReplicaSet(const Field& set, FactSheet& sheet) {
  const Field metadata = set["metadata"];
  const auto owner = NoteController(metadata, sheet.notes);
  if (!owner || *owner == DeploymentOf(metadata["name"].TextOr(), sheet.notes.ns())) {
    sheet.useful_until = WallTime::min();
  }
  sheet.facts.type = Facts::Type::kReplicaSet;
}

Reference DeploymentOf(std::string_view replica_set, std::string_view ns) {
  return {"apps", "Deployment", replica_set.substr(0, replica_set.rfind('-')), ns};
}

}  // namespace vitals::kubernetes
