#pragma once

#include <map>
#include <string>

#include "config/config.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// The flags by which kubectl reaches each cluster, by the cluster's name.
using Contexts = std::map<std::string, Strings>;
// A daemon's kubeconfig is of no use to its readers, so only a command of one's own names it.
Contexts ContextsOf(const std::vector<ClusterConfig>& clusters, bool with_kubeconfig);

// Writes commands to paste into a shell. Each is empty if one of its words cannot be quoted alike
// for every shell, as a name in a dump may not.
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

// A command that shows more of an object, and none of the secrets that its kind can hold. Empty if
// a name is none that a cluster would take.
std::string KubectlCommand(const Row& object, const Contexts& contexts);

}  // namespace vitals
