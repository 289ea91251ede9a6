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

  // Starts them, or brings them in line with a reloaded setup. Files are read before it returns.
  // It fails only if the one unnamed cluster cannot be found; a named one is tried again and again.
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

// Names in one line the custom kinds that nothing reads, if there are any.
void HintAtSkipped(const Store& store);

// Says so if dumps are old enough for their heartbeats to be stale.
void HintAtOldDump(const Config& config, const Snapshot& snapshot);

}  // namespace vitals
