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
  // Reads the files only if they lie in more than one folder. It skips pipes, which can be read
  // only once.
  ClusterFolders(Strings paths, const Planner& planner);

  bool empty() const { return parents_.empty(); }
  // Returns an empty name for a file that is in no cluster's folder.
  std::string ClusterOf(const std::string& file) const;

 private:
  std::set<std::string, std::less<>> parents_;  // the folders that hold clusters' folders
};

}  // namespace vitals
