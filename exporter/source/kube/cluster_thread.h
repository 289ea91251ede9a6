#pragma once

#include <condition_variable>
#include <memory>
#include <optional>
#include <thread>

#include "base/mutex.h"
#include "exporter/source/kube/cluster_reader.h"

namespace vitals::kube {

// Runs a ClusterReader on a thread of its own, so that one cluster's trouble delays no other.
class ClusterThread {
 public:
  // With no transport it tries to connect by itself, for as long as it takes.
  ClusterThread(Store& store, ClusterSettings settings, std::unique_ptr<Transport> transport);
  ~ClusterThread();

  void Reconfigure(ClusterSettings settings);

 private:
  void Run();
  // Applies any new settings. Returns false when the thread is to end.
  bool TakeOrders();
  // `elsewhere` means that the config now names another server, so the old transport is of no use.
  void Reconnect(bool elsewhere = false);
  void Pause(Duration span);
  void Wake() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  Mutex mutex_;
  std::condition_variable_any woken_;
  Transport* to_wake_ ABSL_GUARDED_BY(mutex_);
  std::optional<ClusterSettings> next_settings_ ABSL_GUARDED_BY(mutex_);
  bool stopping_ ABSL_GUARDED_BY(mutex_) = false;

  // Only the thread uses these.
  std::unique_ptr<Transport> transport_;
  ClusterConfig cluster_;
  SteadyTime next_connect_;
  ClusterReader reader_;
  std::thread thread_;
};

}  // namespace vitals::kube
