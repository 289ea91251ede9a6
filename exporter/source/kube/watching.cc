// ListWatch while it watches.

#include <absl/hash/hash.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/log.h"
#include "exporter/source/kube/list_watch.h"

namespace vitals::kube {
namespace {

// After this many watches in a row have failed, the kind is listed again or polled.
constexpr int kMostFailed = 3;
// The longest life of a watch that does not rely on pings, in multiples of `timing.watch`.
constexpr double kLongestShort = 1.1;
// In the order of telemetry::EventType.
constexpr std::array<const char*, 3> kEventTypes = {"ADDED", "MODIFIED", "DELETED"};

}  // namespace

void ListWatch::StartWatch() {
  const Timing& timing = context_.timing;
  const SteadyTime now = context_.Now();
  // A healthy watch may say nothing, so with no pings only its failing to end shows that its
  // connection is dead. It must then end before the objects turn stale.
  const Duration left = proofs_.caught_up() + context_.FreshFor() - timing.request - now;
  Duration life =
      std::max(kSecond, std::min(context_.Jitter(timing.watch, 0.8, kLongestShort), left));
  Duration patience = life + timing.request;

  const Duration longest =
      std::min(context_.watch_length.Longest(timing, context_.lists, now), next_list_ - now);
  const bool pinged = context_.transport->Multiplexes() && longest > kLongestShort * timing.watch &&
                      left > timing.probe;
  if (pinged) {
    life = context_.Jitter(longest, timing.watch / longest, 1);
    patience = std::max(patience, timing.probe + 2 * timing.request);
  }
  life = std::max(kSecond, Duration(std::floor(life.count())));

  auto& watching = doing_.emplace<Watching>(Watching{now, life, pinged});
  // The object is kept as text, since another watch may use the parser before this event is
  // complete.
  const auto object = [&watching](const RawObject& raw) {
    watching.object = raw.json;
    watching.excess = raw.excess;
  };
  const auto event = [this, &watching](const RawObject& raw) { OnEvent(watching, raw); };
  call_.Start(
      {.path = Cat(target_.Path(), "?watch=true&allowWatchBookmarks=true&timeoutSeconds=",
                   std::lround(life.count()), "&resourceVersion=",
                   UrlEscape(AwaitsRepeat() ? last_event_->follows : version_), target_.filters),
       .accept = target_.Accept(""),
       .watch = Pings{timing.probe, timing.request}},
      {patience, false}, JsonSplitter::Shape::kEvents, {object, event});
}

void ListWatch::TickWatching(Watching& watching) {
  if (!watching.ends && call_.accepted()) {
    watching.ends = context_.Now() + watching.life;
    watching.repeat_due = context_.Now() + context_.timing.request / 10;
    feed_->Follow();
  }
  const auto proven = call_.TakeProof();
  if (AwaitsRepeat()) {
    if (call_.busy()) watching.repeat_due = context_.Now() + context_.timing.request / 10;
    if (context_.Now() >= watching.repeat_due) call_.End({.status = 200});
  } else if (proven && watching.ends && watching.pinged) {
    call_.Postpone(*watching.ends + context_.timing.request);
    // A watch that is still open after its timeout is stuck, even if its connection answers pings.
    CatchUp(std::min(*proven, *watching.ends));
  }
  if (const auto response = call_.Finish()) OnWatchEnd(watching, *response);
}

void ListWatch::OnEvent(Watching& watching, const RawObject& envelope) {
  const std::string_view type = context_.ParseEnvelope(envelope)["type"].TextOr();
  const std::string json = std::exchange(watching.object, {});
  const Arrival arrival = context_.ParseObject({json, watching.excess});
  const std::string_view version = arrival.metadata["resourceVersion"].TextOr();
  const auto* known = std::find(kEventTypes.begin(), kEventTypes.end(), type);

  if (type == "ERROR") {
    const Field status = arrival.object.Quiet();
    const int64_t code =
        std::clamp<int64_t>(status["code"].AsExactInteger().value_or(500), 400, 599);
    watching.error = {.status = static_cast<int>(code),
                      .error_body = Cat("{\"message\":", JsonString(StatusMessage(status)), "}")};
    call_.End({.status = 200});
    return;
  }
  if (version.empty() ||
      (type != "BOOKMARK" && (known == kEventTypes.end() || arrival.key.name.empty()))) {
    call_.Break("an event is not valid");
    return;
  }
  const size_t digest = absl::HashOf(type, json);
  if (AwaitsRepeat()) {
    if (digest != last_event_->digest) return call_.End({.status = 200});
    last_event_->awaited = false;
  } else if (known != kEventTypes.end()) {
    if (type == "DELETED") {
      feed_->Remove(arrival.key);
      if (target_.schema->reads_policies) context_.policies.Remove(arrival.key);
      --objects_;
    } else {
      Put(arrival);
      if (type == "ADDED") ++objects_;
    }
    if (rereading_ && rereading_->ns == arrival.key.ns)
      rereading_->watched.emplace(arrival.key.name);
    last_event_ = {std::move(version_), std::string(version), digest};
    if (events_) events_->Increment(static_cast<telemetry::EventType>(known - kEventTypes.begin()));
    watching.had_events = true;
    ++context_.events;
  }
  version_ = version;
}

bool ListWatch::HasLasted(const Watching& watching) const {
  return watching.ends &&
         context_.Now() - watching.started >= std::min(watching.life / 2, 5 * kSecond);
}

void ListWatch::TrustWatches() {
  watched_since_list_ = true;
  backoff_.Reset();
  strikes_.refused_since.reset();
  strikes_.failed_watches = 0;
  if (!std::exchange(why_polling_, {}).empty()) {
    log::Info(Cat(context_.Prefix(), Action("watching"), " again"));
  }
}

void ListWatch::OnWatchEnd(const Watching& watching, const Response& ended) {
  const Response response = watching.error.value_or(ended);
  const Duration age = context_.Now() - watching.started;
  const bool lasted = HasLasted(watching);
  if (AwaitsRepeat()) {
    needs_list_ = true;
    return Wait(response.retry_after ? backoff_.Next(context_, response.retry_after) : 0s);
  }
  const bool caught_up = Answered(response, 200) && (lasted || watching.had_events);
  if (caught_up || lasted) TrustWatches();
  if (caught_up) {
    CatchUp(context_.Now());
    return Wait(0s);
  }
  if (response.reset && age > kLongestShort * context_.timing.watch) {
    // A proxy has cut off a long watch, and would have let a shorter one through.
    context_.watch_length.OnCutOff(context_.timing, age, context_.Now());
  }
  OnWatchFailed(response, lasted);
}

void ListWatch::OnWatchFailed(const Response& response, bool lasted) {
  const bool transient = IsTransient(response);
  if (gone_ || (transient && why_polling_.empty())) {
    needs_list_ = gone_;
    Wait(backoff_.Next(context_, response.retry_after));
    return;
  }
  if (!lasted) ++strikes_.failed_watches;
  const bool denied = Answered(response, 403) || Answered(response, 405) || Answered(response, 429);
  const bool logged_out = response.credentials_failed || Answered(response, 401);
  const bool hopeless = !watched_since_list_ && (denied || strikes_.failed_watches >= kMostFailed);

  if (response.no_room || (!logged_out && hopeless)) {
    PollInstead(response);
  } else if (WasCut(response)) {
    // If more is wrong, the next request will say so.
    log::Debug(context_.Prefix() + Explain(response, Action("watch")).message);
    if (last_event_) last_event_->awaited = true;
    needs_list_ = !last_event_ || strikes_.failed_watches >= kMostFailed;
    Wait(strikes_.failed_watches <= 1 ? 0s : backoff_.Next(context_));
  } else if (logged_out || !response.error.empty()) {
    Fail(Explain(response, Action("watch")));
  } else {
    // A watch that merely ended early is resumed once. Else the list will say what is wrong.
    needs_list_ = response.status != 200 || strikes_.failed_watches > 1;
    Wait(strikes_.failed_watches == 0 ? 0s : backoff_.Next(context_, response.retry_after));
  }
}

void ListWatch::PollInstead(const Response& response) {
  const Response cause = Answered(response, 200) ? Response{.error = "it ends at once"} : response;
  const std::string why = Cat(Explain(cause, Action("watch")).message, ". It is listed every ",
                              FormatDuration(context_.timing.watch), " instead");
  if (std::exchange(why_polling_, why).empty()) log::Warn(context_.Prefix() + why);
  Confirm();
  needs_list_ = true;
  // A list shows the objects as they were when it began, so its duration comes off the interval.
  const Duration interval = context_.Jitter(context_.timing.watch, 0.7, 0.9);
  const Duration until_due =
      proofs_.caught_up() + std::max(interval - list_took_, interval / 2) - context_.Now();
  backoff_.Reset();
  Wait(std::max(until_due, backoff_.Next(context_, response.retry_after)));
}

}  // namespace vitals::kube
