#include "exporter/source/kube/list_watch.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/log.h"
#include "exporter/source/list_scope.h"

namespace vitals::kube {

std::string Target::Path() const {
  const Resource& resource = schema->resource;
  return Cat(resource.group.empty() ? "/api" : "/apis/", UrlEscape(resource.group), "/",
             UrlEscape(resource.version), ns.empty() ? "" : "/namespaces/", UrlEscape(ns), "/",
             UrlEscape(resource.plural));
}

// With no resourceVersion, the server must consult etcd and must honour the limit.
std::string Target::PathOfPage(int objects, const std::string& continuation) const {
  return Cat(Path(), "?limit=", objects, filters,
             continuation.empty() ? "" : "&continue=", UrlEscape(continuation));
}

std::string Target::Accept(std::string_view suffix) const {
  if (!schema->KeepsOnlyFacts() || !schema->evidence->metadata_only) return "application/json";
  return Cat("application/json;as=PartialObjectMetadata", suffix,
             ";g=meta.k8s.io;v=v1,application/json");
}

ListWatch::ListWatch(ClusterContext& context, Target target, Timer& observer, TimeAccount& time)
    : context_(context),
      observer_(observer),
      time_(time),
      target_(std::move(target)),
      feed_(context.store.NewFeed(CurrentScope())),
      timer_(context.timers, [this] { Tick(); }),
      call_(context, time, &timer_) {
  const Schema& schema = *target_.schema;
  if (!schema.IsOnlyEvidence() && !schema.reads_policies)
    events_.emplace(
        telemetry::KindName{context.cluster, schema.resource.group, schema.resource.kind});
  ++context_.lists;
  timer_.SetDue();
}

ListWatch::~ListWatch() {
  Abandon();
  --context_.lists;
  if (forbidden()) --context_.forbidden_lists;
}

ObjectList::Scope ListWatch::CurrentScope() const {
  return ListScope(target_.schema, context_.scope, context_.server, target_.ns);
}

void ListWatch::Tick() {
  if (std::holds_alternative<Suspended>(doing_)) return;
  if (auto* watching = std::get_if<Watching>(&doing_)) TickWatching(*watching);
  if (auto* listing = std::get_if<Listing>(&doing_)) {
    if (const auto response = call_.Finish()) OnPage(*listing, *response);
  }
  const SteadyTime now = context_.Now();
  if (!call_.running() && now >= not_before_) Ask();

  SteadyTime next = std::min(call_.deadline(), not_before_ > now ? not_before_ : kNever);
  if (auto* listing = std::get_if<Listing>(&doing_)) next = std::min(next, TickListing(*listing));
  if (auto* watching = std::get_if<Watching>(&doing_); watching != nullptr && AwaitsRepeat()) {
    next = std::min(next, watching->repeat_due);
  }
  if (rereading_) next = std::min(next, TickRereading(*rereading_));
  next = std::min(next, TickLag());
  if (live() && !proofs_.lapsed()) {
    if (now < FreshUntil()) {
      next = std::min(next, FreshUntil());
    } else {
      proofs_.Lapse();
      log::Warn(Cat(context_.Prefix(), "cannot ", Action("confirm"),
                    ": no list or probe has ended in ", FormatDuration(context_.FreshFor()),
                    "; the server is slow or keeps asking to wait"));
    }
  }
  timer_.Set(next);
}

SteadyTime ListWatch::TickLag() {
  const SteadyTime now = context_.Now();
  const Duration lag = call_.lag();
  const bool listing = std::holds_alternative<Listing>(doing_);
  // A large kind is no fault: a list may take its time, while the last one is fresh or at start.
  const bool excused =
      listing && (attempted() ? live() && now < FreshUntil() : lag < context_.timing.request);
  if (!behind_ && !excused && call_.running() && lag >= context_.MostLag()) {
    behind_ = true;
    const std::string message = ExplainLag();
    log::Warn(context_.Prefix() + message);
    if (live()) proofs_.Lapse();
    attempted() ? feed_->Fail(Freshness::kStale, message)
                : SetStatus({Freshness::kSyncing, message});
  }
  if (!behind_ || needs_list_) return kNever;  // a finished list resets the lag anyway
  if (lag > 0s) return now + context_.MostLag() / 20;
  behind_ = false;
  Confirm();
  return kNever;
}

std::string ListWatch::ExplainLag() const {
  constexpr double kWorthNaming = 0.1;
  const auto costliest = call_.costs().Costliest();
  return Cat("cannot ", Action("keep up with"), ": kube-vitals itself is behind, and ",
             costliest && costliest->share >= kWorthNaming
                 ? Cat("the ", costliest->name, " takes ", std::lround(100 * costliest->share),
                       "% of each object's time; make it cheaper")
                 : "no rule or metric stands out; give it more CPU, or narrow what is read");
}

void ListWatch::Ask() {
  const bool routine = !needs_list_ && !AwaitsRepeat() && context_.Now() >= next_list_ &&
                       context_.limiter.has_room();
  if (routine) needs_list_ = true;
  if (!needs_list_) return StartWatch();
  // A kind's first list waits for the HealthPolicies, which could overturn its verdicts.
  const Schema& schema = *target_.schema;
  if (context_.awaits_policies && !attempted() && !schema.reads_policies && schema.Judges()) return;
  if (!context_.limiter.Acquire(timer_, strikes_.hung)) return;
  if (!std::holds_alternative<Listing>(doing_)) {
    if (!routine) last_event_.reset();
    doing_ = Listing{context_.Now(), std::exchange(last_event_, std::nullopt),
                     context_.policies.arrivals()};
    rereading_.reset();
    feed_->BeginList(CurrentScope());
  }
  AskForPage(std::get<Listing>(doing_));
}

void ListWatch::Put(const Arrival& arrival) {
  feed_->Put(arrival, context_.policies.Admit(target_.schema, arrival));
}

void ListWatch::Abandon() {
  call_.Cancel();
  context_.limiter.Release(timer_);
  if (std::holds_alternative<Listing>(doing_)) feed_->AbandonList();
}

void ListWatch::Wait(Duration delay) {
  Abandon();
  if (!std::holds_alternative<Suspended>(doing_)) doing_ = Waiting();
  not_before_ = context_.Now() + delay;
  timer_.SetDue();
}

void ListWatch::SetStatus(Failure status) {
  if (status == status_) return;
  if (forbidden()) --context_.forbidden_lists;
  status_ = std::move(status);
  if (forbidden()) ++context_.forbidden_lists;
  observer_.SetDue();
}

void ListWatch::Retarget(Target target) {
  if (target.filters == target_.filters && target.schema->SameAs(*target_.schema)) return;
  target_ = std::move(target);
  gone_ = false;
  page_objects_ = kPageObjects;
  strikes_.refused_since.reset();
  backoff_.Reset();
  Relist();
}

void ListWatch::Relist() {
  rereading_.reset();
  needs_list_ = true;
  Wait(0s);
}

void ListWatch::Fail(const Failure& failure, std::optional<Duration> retry_after) {
  const Freshness logged = proofs_.Recover() ? Freshness::kStale : status_.state;
  if (failure.state != logged && !std::holds_alternative<Suspended>(doing_)) {
    log::Warn(context_.Prefix() + failure.message);
  }
  behind_ = false;
  rereading_.reset();
  SetStatus(failure);
  feed_->Fail(failure.state, failure.message);
  needs_list_ = true;
  Wait(backoff_.Next(context_, retry_after));
}

void ListWatch::Suspend(const Failure& failure) {
  Abandon();
  doing_ = Suspended();
  Fail(failure);
}

void ListWatch::Resume() {
  if (!std::holds_alternative<Suspended>(doing_)) return;
  doing_ = Waiting();
  backoff_.Reset();
  strikes_ = {.hung = strikes_.hung};
  Wait(context_.Jitter(0.5s, 0, 1));
}

void ListWatch::ConfirmByProbe() {
  if (!live() || needs_list_) return;
  const auto* watching = std::get_if<Watching>(&doing_);
  if (watching != nullptr && HasLasted(*watching)) TrustWatches();
  proofs_.OnProbed(context_.Now());
  Confirm();
  timer_.SetDue();  // FreshUntil() has moved
}

SteadyTime ListWatch::FreshUntil() const {
  const Duration until_next_list = std::max(
      context_.timing.poll, why_polling_.empty() && !version_.empty() ? 0s : context_.timing.watch);
  return proofs_.start() + context_.FreshFor() + until_next_list;
}

void ListWatch::Confirm() {
  if (behind_) return;
  feed_->Confirm(FreshUntil() - context_.Now(), why_polling_);
  if (FreshUntil() > context_.Now() && proofs_.Recover()) LogReading();
}

void ListWatch::CatchUp(SteadyTime until) {
  proofs_.OnCaughtUp(until);
  if (behind_) return;
  feed_->Extend(FreshUntil() - context_.Now());
  if (FreshUntil() > context_.Now() && proofs_.Recover()) LogReading();
}

void ListWatch::LogReading() const {
  (target_.schema->IsOnlyEvidence() ? log::Debug : log::Info)(
      Cat(context_.Prefix(), Action("reading"), " (", target_.schema->resource.version,
          "): ", Count(feed_->size(), "object")));
}

std::string ListWatch::Action(const char* verb) const {
  return Cat(verb, " ", target_.schema->resource.Name(), target_.ns.empty() ? "" : " in namespace ",
             target_.ns);
}

bool ListWatch::IsTransient(const Response& response) {
  gone_ = Answered(response, 404);
  if (gone_) context_.groups_in_doubt.insert(target_.schema->resource.group);
  if (!gone_ && !Answered(response, 429)) return false;
  if (!strikes_.refused_since) strikes_.refused_since = context_.Now();
  return context_.Now() + response.retry_after.value_or(0s) <=
         *strikes_.refused_since + context_.timing.request;
}

}  // namespace vitals::kube
