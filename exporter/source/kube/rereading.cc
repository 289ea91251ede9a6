// ListWatch while it reads one namespace again, beside its watch.

#include "base/log.h"
#include "exporter/source/kube/list_watch.h"

namespace vitals::kube {

void ListWatch::Reread(const std::string& ns) {
  const bool listing = std::holds_alternative<Listing>(doing_);
  if ((!target_.ns.empty() && target_.ns != ns) || !(listing || feed_->HasAnyIn(ns))) return;
  if (!rereading_) rereading_ = std::make_unique<Rereading>(context_, time_, timer_);
  if (!Contains(rereading_->waiting, ns)) rereading_->waiting.push_back(ns);
  timer_.SetDue();
}

SteadyTime ListWatch::TickRereading(Rereading& again) {
  if (const auto response = again.call.Finish()) {
    if (!Answered(*response, 200) || !again.continuation) {
      log::Debug(context_.Prefix() + Explain(*response, Action("list")).message);
      again.not_before = context_.Now() + again.backoff.Next(context_, response->retry_after);
      if (!Contains(again.waiting, *again.ns)) again.waiting.push_back(*again.ns);
      again.ns.reset();
    } else if (again.continuation->empty()) {
      again.backoff.Reset();
      again.ns.reset();
    }
  }
  if (again.call.running()) return again.call.deadline();
  // In these cases a whole list is due or under way, and will read the namespace anyway.
  if (!live() || std::holds_alternative<Listing>(doing_) || feed_->schema() != target_.schema)
    return kNever;
  if (context_.Now() < again.not_before) return again.not_before;
  if (!again.ns && again.waiting.empty()) {
    rereading_.reset();
    return kNever;
  }
  if (!again.ns) {
    again.ns = again.waiting.front();
    again.waiting.erase(again.waiting.begin());
    again.continuation.reset();
    again.watched.clear();
  }
  AskAgain(again);
  return again.call.deadline();
}

void ListWatch::AskAgain(Rereading& again) {
  Target target = target_;
  target.ns = *again.ns;
  const auto item = [this, &again](const RawObject& raw) {
    const Arrival arrival = context_.ParseObject(raw);
    // An object is skipped if the watch has delivered a later version, or is about to deliver this
    // one. So no object goes back in time, and none that has been deleted returns.
    const bool watches = context_.timing.poll == 0s && why_polling_.empty();
    if (arrival.key.name.empty() || again.watched.contains(arrival.key.name) ||
        (watches && IsOlder(version_, arrival.metadata["resourceVersion"].TextOr()))) {
      return;
    }
    Put(arrival);
  };
  const auto envelope = [this, &again](const RawObject& raw) {
    const Field list = context_.ParseEnvelope(raw);
    if (list["metadata"]) again.continuation = list["metadata"]["continue"].TextOr();
  };
  const std::string continuation = std::exchange(again.continuation, std::nullopt).value_or("");
  again.call.Start(
      {.path = target.PathOfPage(page_objects_, continuation), .accept = target.Accept("List")},
      {context_.timing.request, true}, JsonSplitter::Shape::kLists, {item, envelope});
}

}  // namespace vitals::kube
