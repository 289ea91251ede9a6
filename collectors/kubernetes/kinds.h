#pragma once

#include <vector>

#include "collectors/api/facts.h"
#include "collectors/api/kind.h"

// Kubernetes' own kinds.
namespace vitals::kubernetes {

// The kinds that are read as evidence. Secrets, ConfigMaps and logs never are. The pods of Jobs are
// read only if one of the `watched` kinds matches Jobs.
std::vector<const EvidenceKind*> EvidenceKinds(const Kinds& watched = {});

// Returns the phrase by which an API server's message blames a ResourceQuota, or an empty string.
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
