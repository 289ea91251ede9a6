#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "exporter/source/json_splitter.h"
#include "exporter/source/kube/cluster_context.h"
#include "exporter/source/kube/lag.h"

namespace vitals::kube {

// Runs one request at a time, with a deadline, and cuts the response into objects. The deadline
// measures only the server: it stops while the request waits for an exec plugin, and while the
// response waits to be handled.
//
// The response waits in a backlog, and is handed over when the scheduler gives its kind a turn.
class Call {
 public:
  struct Deadline {
    Duration span;
    bool of_silence;  // whether it limits each silence, or else the whole exchange
  };

  // The timer `owner`, which may be null, is fired whenever the call's state has changed.
  Call(ClusterContext& context, TimeAccount& time, Timer* owner);
  explicit Call(ClusterContext& context) : Call(context, context.common_time, nullptr) {}
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  // With no handlers, the body is discarded.
  void Start(Request request, Deadline deadline, JsonSplitter::Shape shape,
             JsonSplitter::Handlers handlers);
  void Cancel();
  // A handler calls one of these two to end the call early with this outcome.
  void End(Response outcome);
  void Break(std::string error) { End({.error = std::move(error)}); }
  // Restarts the deadline from now, but does not move it past `latest`.
  void Postpone(SteadyTime latest) { deadline_ = std::min(context_.Now() + limit_.span, latest); }

  // Returns the outcome once, when the call has ended. A 200 without an error was received whole.
  std::optional<Response> Finish();
  // After an HTTP/2 ping has been answered, returns once when it was sent. All that the server had
  // sent by then has arrived.
  std::optional<SteadyTime> TakeProof() { return std::exchange(proven_until_, std::nullopt); }

  bool running() const { return running_; }
  bool accepted() const { return running_ && accepted_; }
  SteadyTime deadline() const { return running_ ? deadline_ : kNever; }

  // The lag carries over from one request to the next.
  Duration lag() const { return lag_.At(context_.Now()); }
  const Costs& costs() const { return time_.costs; }
  void ForgetLag() { lag_ = {}; }
  // Whether a silence may be due to this process being behind, and not to the server.
  bool busy() const { return !backlog_.empty() || lag() >= context_.MostLag() / 5; }

 private:
  void Receive(std::string_view piece);
  // Returns whether any backlog is left.
  bool Work(SteadyTime until);
  void HandOverOne();
  void DropBacklog();
  void EndAsTransferDid();
  void WakeOwner();

  ClusterContext& context_;
  TimeAccount& time_;
  Timer* const owner_;
  JsonSplitter::Shape shape_ = JsonSplitter::Shape::kLists;
  JsonSplitter::Handlers handlers_;
  // It exists only in the middle of a value, so that an idle watch holds no buffer.
  std::optional<JsonSplitter> splitter_;
  std::unique_ptr<Transfer> transfer_;
  std::list<std::string> backlog_;
  size_t backlog_bytes_ = 0;
  size_t used_of_front_ = 0;
  Scheduler::Job job_;
  Lag lag_;
  std::optional<Response> transfer_end_;  // becomes the outcome once the backlog is empty
  std::optional<Response> outcome_;
  std::optional<SteadyTime> proven_until_;
  Deadline limit_{};
  SteadyTime deadline_ = kNever;
  bool running_ = false;
  bool accepted_ = false;
};

inline bool Answered(const Response& response, int status) {
  return response.error.empty() && response.status == status;
}

inline bool ConcernsWholeCluster(const Response& response) {
  return !response.error.empty() || response.status == 401;
}

// A proxy says 502 when its own connection to the server was cut.
inline bool WasCut(const Response& response) { return response.cut || Answered(response, 502); }

// Proxies cut connections to servers that are well, so a request that was cut is repeated at once.
// If the server is gone, the next attempt shows it.
class Cuts {
 public:
  // Call it with each outcome. Returns whether to repeat the request and take no other notice.
  bool Forgive(const Response& response) {
    constexpr int kMostInARow = 2;
    if (!WasCut(response)) in_a_row_ = 0;
    if (!WasCut(response) || in_a_row_ == kMostInARow) return false;
    ++in_a_row_;
    return true;
  }

 private:
  int in_a_row_ = 0;
};

inline bool BlamesWebhook(const Response& response) {
  return response.error_body.find("conversion webhook") != std::string::npos;
}

// The state and the message that a source shows after a failed call.
struct Failure {
  Freshness state;
  std::string message;
  bool operator==(const Failure&) const = default;
};

// `action` continues "cannot", as in "list widgets.example.com".
Failure Explain(const Response& response, const std::string& action);

// Resource versions are opaque by contract and numbers in practice. False if either is no number.
bool IsOlder(std::string_view version, std::string_view other);

// The message of a Status object, as far as it is safe to show.
std::string StatusMessage(const Field& status);

}  // namespace vitals::kube
