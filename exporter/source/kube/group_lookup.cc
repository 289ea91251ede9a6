#include "exporter/source/kube/group_lookup.h"

namespace vitals::kube {

SteadyTime GroupLookup::Tick() {
  if (const auto response = call_.Finish()) OnAnswer(*response);
  if (done() || call_.running()) return call_.deadline();
  if (context_.Now() < outcome_.not_before) return outcome_.not_before;

  understood_ = false;
  const auto envelope = [this](const RawObject& raw) {
    const Field list = context_.ParseEnvelope(raw);
    understood_ = list["kind"].TextOr() == "APIResourceList";
    AddResourceList(group_, versions_[answered_], list, outcome_.kinds);
  };
  call_.Start({.path = Cat("/apis/", UrlEscape(group_), "/", UrlEscape(versions_[answered_]))},
              {context_.timing.request, true}, JsonSplitter::Shape::kLists, {.envelope = envelope});
  return call_.deadline();
}

void GroupLookup::OnAnswer(const Response& response) {
  if (cuts_.Forgive(response)) {
    if (understood_) ++answered_;  // the cut came after its last byte
    return;
  }
  const bool throttled = Answered(response, 429);
  if (throttled) {
    outcome_.not_before = context_.Now() + backoff_.Next(context_, response.retry_after);
    if (outcome_.not_before < started_ + context_.timing.request) return;
  }
  const std::string action = Cat("discover ", group_, "/", versions_[answered_++]);
  if (Answered(response, 404)) {
    outcome_.in_flux = true;
  } else if (!Answered(response, 200)) {
    outcome_.failure = Explain(response, action);
    // The other versions would fail in the same way, so they are not asked.
    if (throttled || !response.error.empty()) answered_ = versions_.size();
  } else if (!understood_) {
    outcome_.failure = Explain({.error = "the answer is no list of resources"}, action);
  }
}

}  // namespace vitals::kube
