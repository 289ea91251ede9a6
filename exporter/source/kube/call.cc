#include "exporter/source/kube/call.h"

#include <absl/strings/numbers.h>

#include <utility>

#include "exporter/telemetry/telemetry.h"

namespace vitals::kube {

void Call::Start(Request request, Deadline deadline, JsonSplitter::Shape shape,
                 JsonSplitter::Handlers handlers) {
  Cancel();
  running_ = true;
  shape_ = shape;
  handlers_ = std::move(handlers);
  limit_ = deadline;
  Postpone(kNever);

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
  on.data = [this](std::string_view piece) { Feed(piece); };
  on.done = [this](const Response& response) {
    if (response.error.empty() && splitter_)
      End({.error = "the answer was cut short", .cut = true});
    End(response);
  };
  transfer_ = context_.transport->Start(std::move(request), std::move(on));
}

void Call::Feed(std::string_view piece) {
  if (outcome_ || (!handlers_.item && !handlers_.envelope)) return;
  const auto unless_broken = [this](const auto& handle) {
    return [this, &handle](const RawObject& raw) {
      if (handle && !outcome_) handle(raw);
    };
  };
  if (!splitter_) {
    splitter_.emplace(shape_, JsonSplitter::Handlers{unless_broken(handlers_.item),
                                                     unless_broken(handlers_.envelope)});
  }
  if (const auto fed = splitter_->Feed(piece); !fed) Break(Cat("the answer is ", fed.error()));
  if (splitter_->AtBoundary()) splitter_.reset();
  if (limit_.of_silence) Postpone(kNever);
}

void Call::WakeOwner() {
  if (owner_ != nullptr) owner_->SetDue();
}

void Call::Cancel() {
  transfer_.reset();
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
  if (running_ && !outcome_ && context_.Now() >= deadline_) {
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
