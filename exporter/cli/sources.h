#pragma once

#include <map>
#include <memory>
#include <string>

#include "exporter/cli/setup.h"
#include "exporter/store/store.h"

namespace vitals {

namespace kube {
class ClusterThread;
}

// The clusters or the files that fill the store.
class Sources {
 public:
  explicit Sources(Store& store);
  ~Sources();

  // Starts the sources, or updates them after a reload. Files are read before it returns. It fails
  // only if the single unnamed cluster has no usable credentials; a named cluster is retried.
  Result<> Apply(const Setup& setup);

 private:
  Result<> ReadClusters(const Setup& setup);
  void ReadFiles(const Setup& setup);

  Store& store_;
  std::map<std::string, std::unique_ptr<kube::ClusterThread>> clusters_;

  bool stdin_used_ = false;
};

// For --now auto: fixes the clock at the time when the dumps were taken.
Result<> DateByDumps(Setup& setup);

Clocks ClocksOf(const Config& config);

// Logs the custom kinds that no collector reads, if there are any.
void HintAtSkipped(const Store& store);

// Suggests --now if a dump is so old that all its heartbeats count as stopped.
void HintAtOldDump(const Config& config, const Snapshot& snapshot);

}  // namespace vitals
