#pragma once

#include <optional>

#include "exporter/source/kube/call.h"

namespace vitals::kube {

// Decides from failed discoveries whether a cluster is lost, remembers why, and logs each change.
class OutageDetector {
 public:
  enum class Conclusion { kNothingYet, kDiscoveryFails, kOutage };

  explicit OutageDetector(const ClusterContext& context) : context_(context) {}

  // `discovered`: it has worked before, so that there is something to go on with.
  Conclusion OnDiscoveryFailed(const Response& response, bool discovered);
  // Ends any outage: whether etcd is back too, only the lists can tell. Returns whether it is news.
  bool OnDiscovered();
  // For what others find out.
  void Declare(const Failure& outage);
  void OnDisconnected(const Failure& outage);

  const std::optional<Failure>& outage() const { return outage_; }
  const std::optional<Failure>& discovery_failure() const { return discovery_failure_; }

 private:
  const ClusterContext& context_;
  std::optional<Failure> outage_;
  std::optional<Failure> discovery_failure_;
  std::optional<SteadyTime> failing_since_;
};

}  // namespace vitals::kube
