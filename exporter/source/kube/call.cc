#include "exporter/source/kube/call.h"

#include <absl/strings/numbers.h>

#include <utility>

#include "exporter/telemetry/telemetry.h"

namespace vitals::kube {
namespace {

// A smaller piece is joined with the next, so that a backlog takes no more memory than it counts.
constexpr size_t kSmallPiece = 512;
constexpr size_t kPausingBacklog = size_t{64} << 10;
// Pausing cannot bound the backlog, since one read of a compressed answer can inflate to any size.
// What exceeds this is handled at once, without waiting for a turn.
constexpr size_t kMostBacklog = size_t{16} << 20;

}  // namespace

Call::Call(ClusterContext& context, TimeAccount& time, Timer* owner)
    : context_(context),
      time_(time),
      owner_(owner),
      job_(context.scheduler, time.share, [this](SteadyTime until) { return Work(until); }) {}

void Call::Start(Request request, Deadline deadline, JsonSplitter::Shape shape,
                 JsonSplitter::Handlers handlers) {
  Cancel();
  running_ = true;
  shape_ = shape;
  handlers_ = std::move(handlers);
  limit_ = deadline;
  Postpone(kNever);
  // Idle time pays off a watch's lag ten times over, so a watch lags only if it is hardly ever
  // idle. A list lags if handling it takes longer than waiting for the server.
  lag_.SetPace(context_.Now(), request.watch ? 10 : 1, 3 * context_.MostLag());

  Handlers on;
  on.accepted = [this] {
    accepted_ = true;
    WakeOwner();
  };
  on.held = [this](bool held) {
    deadline_ = held ? kNever : context_.Now() + limit_.span;
    WakeOwner();
  };
  on.alive = [this](Duration ago) {
    proven_until_ = context_.Now() - ago;
    WakeOwner();
  };
  on.data = [this](std::string_view piece) { Receive(piece); };
  on.done = [this](const Response& response) {
    transfer_end_ = response;
    if (backlog_.empty()) EndAsTransferDid();
  };
  transfer_ = context_.transport->Start(std::move(request), std::move(on));
}

void Call::Receive(std::string_view piece) {
  if (outcome_ || piece.empty() || (!handlers_.item && !handlers_.envelope)) return;
  if (backlog_.empty()) {
    lag_.SetWaiting(context_.Now(), true);
    job_.Queue();
  }
  if (backlog_.empty() || backlog_.back().size() >= kSmallPiece) backlog_.emplace_back();
  backlog_.back() += piece;
  backlog_bytes_ += piece.size();
  while (backlog_bytes_ > kMostBacklog) Work({});
  if (backlog_bytes_ >= kPausingBacklog) transfer_->SetPaused(true);
}

bool Call::Work(SteadyTime until) {
  while (!backlog_.empty() && !outcome_) {
    HandOverOne();
    if (context_.Now() < until) continue;
    time_.meter_next = true;
    break;
  }
  if (backlog_.empty() || outcome_) {
    DropBacklog();
    if (splitter_ && splitter_->AtBoundary()) splitter_.reset();
    EndAsTransferDid();
  }
  if (backlog_bytes_ < kPausingBacklog) transfer_->SetPaused(false);
  if (limit_.of_silence) Postpone(kNever);
  if (lag() >= context_.MostLag()) WakeOwner();
  return !backlog_.empty();
}

void Call::HandOverOne() {
  const auto if_any = [](const auto& handle) {
    return [&handle](const RawObject& raw) {
      if (handle) handle(raw);
    };
  };
  if (!splitter_) {
    splitter_.emplace(shape_,
                      JsonSplitter::Handlers{if_any(handlers_.item), if_any(handlers_.envelope)});
  }
  std::optional<Costs::Meter> meter;
  if (time_.meter_next) {
    const SteadyTime now = context_.Now();
    // What was costly long ago says nothing of the present lag.
    if (now - std::exchange(time_.last_metered, now) > kMinute) time_.costs = {};
    meter.emplace(time_.costs);
  }
  std::string_view rest = std::string_view(backlog_.front()).substr(used_of_front_);
  const size_t offered = rest.size();
  const auto handed_over = splitter_->FeedOne(rest);
  if (!handed_over) return Break(Cat("the answer is ", handed_over.error()));
  if (*handed_over) time_.meter_next = false;
  backlog_bytes_ -= offered - rest.size();
  used_of_front_ = rest.empty() ? 0 : backlog_.front().size() - rest.size();
  if (rest.empty()) backlog_.pop_front();
}

void Call::DropBacklog() {
  backlog_.clear();
  backlog_bytes_ = used_of_front_ = 0;
  lag_.SetWaiting(context_.Now(), false);
}

void Call::EndAsTransferDid() {
  if (!transfer_end_) return;
  if (transfer_end_->error.empty() && splitter_) {
    End({.error = "the answer was cut short", .cut = true});
  } else {
    End(*transfer_end_);
  }
}

void Call::WakeOwner() {
  if (owner_ != nullptr) owner_->SetDue();
}

void Call::Cancel() {
  transfer_.reset();
  job_.Withdraw();
  DropBacklog();
  transfer_end_.reset();
  splitter_.reset();
  outcome_.reset();
  proven_until_.reset();
  running_ = accepted_ = false;
}

void Call::End(Response outcome) {
  if (!outcome_) outcome_ = std::move(outcome);
  WakeOwner();
}

std::optional<Response> Call::Finish() {
  const bool late = running_ && !outcome_ && context_.Now() >= deadline_;
  if (late && busy()) {
    deadline_ = context_.Now() + context_.timing.request;
  } else if (late) {
    Break(
        Cat("no answer from ", context_.transport->Server(), " in ", FormatDuration(limit_.span)));
  }
  auto outcome = std::exchange(outcome_, std::nullopt);
  if (!outcome) return std::nullopt;
  Cancel();
  if (!outcome->credentials_failed && !outcome->no_room) {
    telemetry::CountRequest(context_.cluster,
                            outcome->error.empty() ? Cat(outcome->status) : "error");
  }
  return outcome;
}

bool IsOlder(std::string_view version, std::string_view other) {
  uint64_t first = 0;
  uint64_t second = 0;
  return absl::SimpleAtoi(Piece(version), &first) && absl::SimpleAtoi(Piece(other), &second) &&
         first < second;
}

std::string StatusMessage(const Field& status) {
  constexpr size_t kLongest = 300;
  // A failed decoding or conversion can quote the object.
  const std::string_view message = status.Quiet()["message"].TextOr();
  return Shorten(Trim(message.substr(0, std::min(message.find('{'), message.find("map[")))),
                 kLongest);
}

Failure Explain(const Response& response, const std::string& action) {
  const std::string cannot = Cat("cannot ", action, ": ");
  if (!response.error.empty()) {
    return {response.credentials_failed ? Freshness::kForbidden : Freshness::kStale,
            cannot + response.error};
  }
  Document document;
  const std::string message = StatusMessage(document.Parse(response.error_body).value_or(Field()));
  const std::string said =
      Cat(cannot, "HTTP ", response.status, message.empty() ? "" : ", ", message);
  if (!response.location.empty()) {
    return {Freshness::kStale,
            Cat(said, ", a redirect to ", response.location,
                "; redirects are not followed, so make the API server's own address the "
                "kubeconfig's server, or log in to the proxy in front of it")};
  }
  if (BlamesWebhook(response)) {
    return {Freshness::kStale, said + "; repair it, or pin the stored version under `versions`"};
  }
  switch (response.status) {
    case 400:
      return {Freshness::kStale, said + "; correct the selector in the config"};
    case 401:
      return {Freshness::kForbidden, said + "; the credentials are wrong or have expired"};
    case 403:
      return {Freshness::kForbidden,
              said +
                  "; grant it (`kube-vitals describe rbac` prints the rules), or narrow what is "
                  "read with --namespaces or --disable"};
    case 429:
      return {Freshness::kStale, said + "; the server keeps asking to wait"};
    case 504:
      return {Freshness::kStale, said + "; check the API server's etcd"};
    default:
      return {Freshness::kStale, said};
  }
}

}  // namespace vitals::kube
