#pragma once

#include <vector>

#include "collectors/api/facts.h"
#include "collectors/api/kind.h"

// Kubernetes' own kinds.
namespace vitals::kubernetes {

// Those that are read as evidence. Never a Secret, a ConfigMap or a log. The pods of Jobs are among
// them only if one of the `watched` is for Jobs.
std::vector<const EvidenceKind*> EvidenceKinds(const Kinds& watched = {});

// The words for a quota in a message of the API server; empty if it has none.
std::string_view QuotaIn(std::string_view message);

// workload.cc
void ReadDeployment(const Field& object, FactSheet& sheet);
void ReadStatefulSet(const Field& object, FactSheet& sheet);
void ReadDaemonSet(const Field& object, FactSheet& sheet);
void ReadReplicaSet(const Field& object, FactSheet& sheet);
// The Deployment that would have made a ReplicaSet of this name.
Reference DeploymentOf(std::string_view replica_set, std::string_view ns);
// pod.cc
void ReadPod(const Field& object, FactSheet& sheet);
void ReadPodAlsoOfJob(const Field& object, FactSheet& sheet);
void ReadClaim(const Field& object, FactSheet& sheet);
// definition.cc
void ReadDefinition(const Field& object, FactSheet& sheet);
// rights.cc
void ReadRole(const Field& object, FactSheet& sheet);
void ReadBinding(const Field& object, FactSheet& sheet);

}  // namespace vitals::kubernetes
