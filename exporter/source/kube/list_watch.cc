#include "exporter/source/kube/list_watch.h"

#include <cmath>

#include "base/log.h"

namespace vitals::kube {
namespace {

constexpr int kListsAtOnce = 3;
constexpr int kPageObjects = 500;
// A page can take a server much longer than other answers, and the probe notices a hang sooner.
constexpr int kListPatience = 3;
constexpr std::array<const char*, 3> kEventTypes = {"ADDED", "MODIFIED", "DELETED"};

telemetry::KindName NameOf(const Schema& schema) {
  return {schema.treatment.cluster, schema.resource.group, schema.resource.kind};
}

}  // namespace

std::string Target::Path() const {
  const Resource& resource = schema->resource;
  return Cat("/apis/", UrlEscape(resource.group), "/", UrlEscape(resource.version),
             space.empty() ? "" : "/namespaces/", UrlEscape(space), "/",
             UrlEscape(resource.plural));
}

ListWatch::ListWatch(Link& link, Target target)
    : link_(link),
      target_(std::move(target)),
      feed_(std::make_shared<Feed>(link.clocks)),
      call_(link),
      event_counters_{{{NameOf(*target_.schema), "added"},
                       {NameOf(*target_.schema), "modified"},
                       {NameOf(*target_.schema), "deleted"}}} {}

ListWatch::~ListWatch() { Stop(); }

Time ListWatch::Tick() {
  if (doing_ == Doing::kSuspended) return kNever;
  if (doing_ == Doing::kWatching && !following_ && call_.accepted()) {
    following_ = true;
    feed_->Follow();
  }
  if (const auto response = call_.Finish()) {
    doing_ == Doing::kListing ? OnPage(*response) : OnWatchEnd(*response);
  }
  if (doing_ != Doing::kWaiting) return call_.deadline();
  if (link_.Now() < wake_) return wake_;

  const bool may_list = link_.lists_running < kListsAtOnce;
  if (may_list && (relist_ || link_.Now() >= next_list_)) {
    StartList();
  } else if (!relist_) {
    StartWatch();
  }
  return call_.deadline();
}

void ListWatch::Stop() {
  call_.Cancel();
  if (doing_ == Doing::kListing) {
    feed_->AbandonList();
    --link_.lists_running;
  }
  if (doing_ != Doing::kSuspended) doing_ = Doing::kWaiting;
}

void ListWatch::Wait(Seconds delay) {
  Stop();
  wake_ = link_.Now() + delay;
}

void ListWatch::Retarget(Target target) {
  if (target.filters == target_.filters && target.schema->SameAs(*target_.schema)) return;
  target_ = std::move(target);
  gone_ = false;
  refused_since_.reset();
  backoff_.Reset();
  Relist();
}

void ListWatch::Relist() {
  relist_ = true;
  Wait(0);
}

void ListWatch::Fail(const Failure& failure, std::optional<Seconds> retry_after) {
  if (failure.state != state_) log::Warn(link_.Prefix() + failure.message);
  failure_ = failure;
  state_ = failure.state;
  feed_->Fail(failure.state, failure.message);
  relist_ = true;
  Wait(backoff_.Next(link_, retry_after));
}

void ListWatch::Suspend(const Failure& failure) {
  state_ = failure.state;
  Fail(failure);
  doing_ = Doing::kSuspended;
}

void ListWatch::Resume() {
  if (doing_ != Doing::kSuspended) return;
  doing_ = Doing::kWaiting;
  Wait(link_.Jitter(0.5, 0, 1));
}

void ListWatch::Vouch() {
  if (live() && doing_ == Doing::kWatching && call_.accepted()) Confirm();
}

void ListWatch::Confirm() {
  const Seconds until_next_list =
      std::max(link_.timing.poll, why_polling_.empty() ? 0 : link_.timing.watch);
  std::string remark = why_polling_;
  if (garbled_ > 0) remark = Cat(garbled_, " listed objects were not valid and are left out");
  feed_->Confirm(link_.Lease() + until_next_list, remark);
}

std::string ListWatch::Action(const char* verb) const {
  return Cat(verb, " ", target_.schema->resource.Name(),
             target_.space.empty() ? "" : " in namespace ", target_.space);
}

bool ListWatch::BearWith(const Response& response, const char* verb) {
  gone_ = not_found_ = response.error.empty() && response.status == 404;
  if (!gone_ && (!response.error.empty() || response.status != 429)) return false;
  if (gone_) relist_ = true;
  if (!refused_since_) refused_since_ = link_.Now();
  if (link_.Now() - *refused_since_ > link_.timing.request) {
    Fail(Explain(response, Action(verb)), response.retry_after);
  } else {
    Wait(backoff_.Next(link_, response.retry_after));
  }
  return true;
}

void ListWatch::StartList() {
  doing_ = Doing::kListing;
  ++link_.lists_running;
  relist_ = true;
  list_started_ = link_.Now();
  continuation_.clear();
  garbled_ = 0;
  feed_->BeginList(target_.schema);
  AskForPage();
}

void ListWatch::AskForPage() {
  // With no resourceVersion, the server must consult etcd and must honour the limit.
  const std::string path = Cat(target_.Path(), "?limit=", kPageObjects, target_.filters,
                               continuation_.empty() ? "" : "&continue=", UrlEscape(continuation_));
  list_version_.reset();
  const auto envelope = [this](const RawObject& raw) {
    const Field list = envelopes_.Parse(raw.json).value_or(Field()).Quiet();
    if (!list["kind"].TextOr().ends_with("List")) return;
    list_version_ = list["metadata"]["resourceVersion"].TextOr();
    continuation_ = list["metadata"]["continue"].TextOr();
  };
  call_.Start({.path = path}, {kListPatience * link_.timing.request, true},
              JsonSplitter::Shape::kLists,
              {[this](const RawObject& raw) { OnItem(raw); }, envelope});
}

void ListWatch::OnItem(const RawObject& raw) {
  const Arrival arrival(objects_, objects_.Parse(raw.json).value_or(Field()), raw.excess);
  if (!arrival.key.name.empty()) {
    feed_->Put(arrival);
    return;
  }
  ++garbled_;
  if (telemetry::CountRefused(NameOf(*target_.schema), std::hash<std::string>()(target_.Path()))) {
    log::Warn(Cat(link_.Prefix(), "an item of ", target_.Path(), " is not a valid object"));
  }
}

void ListWatch::OnPage(const Response& response) {
  if (BearWith(response, "list")) return;
  if (response.error.empty() && response.status == 410) {
    // The token that it offers would give an inconsistent list, so the pages so far are lost.
    Wait(backoff_.Next(link_));
    return;
  }
  if (!response.error.empty() || response.status != 200 || !list_version_) {
    const bool nonsense = response.error.empty() && response.status == 200;
    Fail(Explain(nonsense ? Response{.error = "the answer is no list"} : response, Action("list")),
         response.retry_after);
    return;
  }
  refused_since_.reset();
  if (!continuation_.empty()) {
    if (live()) Confirm();
    AskForPage();
    return;
  }

  feed_->EndList();
  Confirm();
  if (!live()) {
    log::Info(Cat(link_.Prefix(), Action("reading"), " (", target_.schema->resource.version,
                  "): ", Count(feed_->size(), "object")));
  }
  state_ = Freshness::kLive;
  version_ = *list_version_;
  first_since_list_ = true;
  next_list_ = link_.Now() + link_.Jitter(link_.timing.relist, 0.8, 1);
  if (link_.timing.poll > 0 || version_.empty()) {
    backoff_.Reset();
    const Seconds interval = link_.timing.poll > 0 ? link_.timing.poll : link_.timing.watch;
    Wait(std::max(interval - (link_.Now() - list_started_), interval / 10));
  } else {
    relist_ = false;
    Wait(0);
  }
}

void ListWatch::StartWatch() {
  doing_ = Doing::kWatching;
  watch_started_ = link_.Now();
  following_ = false;
  watch_events_ = 0;
  event_object_ = {};
  watch_error_.reset();
  // A healthy watch may say nothing, so only its failing to end shows that its connection is dead.
  const auto life = std::lround(std::max(1.0, link_.Jitter(link_.timing.watch, 0.8, 1.1)));
  const auto object = [this](const RawObject& raw) {
    event_object_ = objects_.Parse(raw.json).value_or(Field());
    event_excess_ = raw.excess;
  };
  call_.Start(
      {.path = Cat(target_.Path(), "?watch=true&allowWatchBookmarks=true&timeoutSeconds=", life,
                   "&resourceVersion=", UrlEscape(version_), target_.filters)},
      {static_cast<Seconds>(life) + link_.timing.request, false}, JsonSplitter::Shape::kEvents,
      {object, [this](const RawObject& raw) { OnEvent(raw); }});
}

void ListWatch::OnEvent(const RawObject& envelope) {
  const std::string_view type =
      envelopes_.Parse(envelope.json).value_or(Field()).Quiet()["type"].TextOr();
  const Arrival arrival(objects_, std::exchange(event_object_, {}), event_excess_);
  const std::string_view version = arrival.metadata["resourceVersion"].TextOr();
  const auto* known = std::find(kEventTypes.begin(), kEventTypes.end(), type);

  if (type == "ERROR") {
    const Field status = arrival.object.Quiet();
    const int64_t code =
        std::clamp<int64_t>(status["code"].AsExactInteger().value_or(500), 400, 599);
    watch_error_ = {.status = static_cast<int>(code),
                    .error_body = Cat("{\"message\":", JsonString(StatusMessage(status)), "}")};
    call_.End({.status = 200});
    return;
  }
  if (version.empty() ||
      (type != "BOOKMARK" && (known == kEventTypes.end() || arrival.key.name.empty()))) {
    call_.Break("an event is not valid");
    return;
  }
  if (known != kEventTypes.end()) {
    type == "DELETED" ? feed_->Remove(arrival.key) : feed_->Put(arrival);
    event_counters_[known - kEventTypes.begin()].Increment();
    ++watch_events_;
    ++link_.events;
  }
  version_ = version;
}

void ListWatch::OnWatchEnd(const Response& ended) {
  const Response response = watch_error_.value_or(ended);
  const bool first = std::exchange(first_since_list_, false);
  const bool worked =
      following_ && link_.Now() - watch_started_ >= std::min(link_.timing.watch / 2, 5.0);
  if (worked) {
    backoff_.Reset();
    refused_since_.reset();
    failed_watches_ = 0;
    why_polling_.clear();
  }
  if (BearWith(response, "watch")) return;

  if (!response.error.empty()) {
    // Behind a broken connection there may be a restored etcd, which a resumed watch cannot tell.
    Fail(Explain(response, Action("watch")));
  } else if (response.status == 200) {
    Wait(worked || watch_events_ > 0 ? 0 : backoff_.Next(link_));
  } else if (response.status == 410 || !first) {
    relist_ = true;  // and the list will say whether more is wrong
    Wait(worked ? 0 : backoff_.Next(link_, response.retry_after));
  } else if (response.status == 403 || response.status == 405 || ++failed_watches_ > 1) {
    const std::string why = Cat(Explain(response, Action("watch")).message, ". It is listed every ",
                                FormatDuration(link_.timing.watch), " instead");
    if (std::exchange(why_polling_, why).empty()) log::Warn(link_.Prefix() + why);
    Confirm();
    relist_ = true;
    Wait(link_.Jitter(link_.timing.watch, 0.8, 1));
  } else {
    Fail(Explain(response, Action("watch")), response.retry_after);
  }
}

}  // namespace vitals::kube
