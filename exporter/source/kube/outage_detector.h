#pragma once

#include <optional>

#include "exporter/source/kube/call.h"

namespace vitals::kube {

// Decides from failed discoveries whether a cluster is lost, remembers why, and logs each change.
class OutageDetector {
 public:
  enum class Conclusion { kNothingYet, kDiscoveryFails, kOutage };

  explicit OutageDetector(const ClusterContext& context) : context_(context) {}

  // `discovered` says that discovery has worked before, so that the known kinds can still be read.
  Conclusion OnDiscoveryFailed(const Response& response, bool discovered);
  // Ends any outage, although only the lists can tell whether etcd is back too. Returns whether
  // there was a failure to end.
  bool OnDiscovered();
  // These two declare an outage that was found elsewhere. The second also counts as a failure of
  // discovery.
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
