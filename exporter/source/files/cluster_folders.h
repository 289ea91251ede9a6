#pragma once

#include <set>
#include <string>

#include "exporter/plan/planner.h"

namespace vitals {

// Tells which cluster each file of a dump came from. Nothing in an object says so, but one cluster
// cannot hold two objects of the same kind and name. Where two folders do, they and the folders
// beside them are taken for clusters.
class ClusterFolders {
 public:
  ClusterFolders() = default;
  // Reads the files, if they lie in more than one folder. Pipes are left for later.
  ClusterFolders(Strings paths, const Planner& planner);

  bool empty() const { return parents_.empty(); }
  // Empty for a file in none of them.
  std::string ClusterOf(const std::string& file) const;

 private:
  std::set<std::string, std::less<>> parents_;  // of the clusters' folders
};

}  // namespace vitals
