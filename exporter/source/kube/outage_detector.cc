#include "exporter/source/kube/outage_detector.h"

#include "base/log.h"

namespace vitals::kube {

OutageDetector::Conclusion OutageDetector::OnDiscoveryFailed(const Response& response,
                                                             bool discovered) {
  const bool again = failing_since_.has_value();
  if (!failing_since_) failing_since_ = context_.Now();
  const Failure failure = Explain(response, "discover the cluster's kinds");

  if (ConcernsWholeCluster(response)) {
    // One dead connection is not worth listing everything again.
    if (!again && discovered) return Conclusion::kNothingYet;
    OnDisconnected(failure);
    return Conclusion::kOutage;
  }
  const SteadyTime next_try = context_.Now() + response.retry_after.value_or(0s);
  if ((discovered || response.status == 429) &&
      next_try < *failing_since_ + context_.timing.request) {
    return Conclusion::kNothingYet;
  }
  if (!discovery_failure_) log::Warn(context_.Prefix() + failure.message);
  discovery_failure_ = failure;
  return Conclusion::kDiscoveryFails;
}

bool OutageDetector::OnDiscovered() {
  if (outage_ && discovery_failure_) {
    log::Info(Cat(context_.Prefix(), context_.transport->Server(), " answers"));
  }
  const bool news = outage_ || discovery_failure_;
  outage_.reset();
  discovery_failure_.reset();
  failing_since_.reset();
  return news;
}

void OutageDetector::Declare(const Failure& outage) {
  if (!outage_ || outage_->state != outage.state) log::Warn(context_.Prefix() + outage.message);
  outage_ = outage;
}

void OutageDetector::OnDisconnected(const Failure& outage) {
  discovery_failure_ = outage;
  Declare(outage);
}

}  // namespace vitals::kube
