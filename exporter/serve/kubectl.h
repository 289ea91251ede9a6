#pragma once

#include <map>
#include <string>

#include "config/config.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// The flags by which kubectl reaches each cluster, by the cluster's name.
using Contexts = std::map<std::string, Strings>;
// `with_kubeconfig` is for a local command. The path of a daemon's kubeconfig is of no use to its
// readers.
Contexts ContextsOf(const std::vector<ClusterConfig>& clusters, bool with_kubeconfig);

// Writes commands to paste into a shell. A command is empty if one of its words cannot be quoted in
// the same way for every shell, which can happen with a name from a dump.
class Kubectl {
 public:
  Kubectl(const Contexts& contexts, const std::string& cluster);

  std::string Line(Strings words, std::string_view ns, const Strings& flags = {}) const;
  // For an object of one of Kubernetes' own kinds.
  std::string On(const std::string& verb, const ObjectName& object,
                 const Strings& flags = {}) const;

 private:
  Strings cluster_flags_;
};

// Returns a command that shows more of an object, but none of the secrets that its kind can hold.
// It is empty if the object has a name that an API server would refuse.
std::string KubectlCommand(const Row& object, const Contexts& contexts);

}  // namespace vitals
