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

// One request at a time, with a deadline, its answer cut into objects. The deadline is the
// server's: it does not run while the request waits for an exec plugin, or the answer for us.
//
// What arrives waits in a backlog, and is handed over when the scheduler gives its account a turn.
class Call {
 public:
  struct Deadline {
    Duration span;
    bool of_silence;  // else of the whole exchange
  };

  // `owner`, if any, is made due whenever there is something new to read off the call.
  Call(ClusterContext& context, TimeAccount& time, Timer* owner);
  explicit Call(ClusterContext& context) : Call(context, context.common_time, nullptr) {}
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  // With no handlers, the body is passed over.
  void Start(Request request, Deadline deadline, JsonSplitter::Shape shape,
             JsonSplitter::Handlers handlers);
  void Cancel();
  // For handlers: nothing more is handed over, and this is the outcome.
  void End(Response outcome);
  void Break(std::string error) { End({.error = std::move(error)}); }
  // Counts the deadline's span from now, but not past `latest`.
  void Postpone(SteadyTime latest) { deadline_ = std::min(context_.Now() + limit_.span, latest); }

  // The outcome, once, when there is one. A 200 without an error was received whole.
  std::optional<Response> Finish();
  // Once for each ping that comes back: the time until which nothing can have been lost.
  std::optional<SteadyTime> TakeProof() { return std::exchange(proven_until_, std::nullopt); }

  bool running() const { return running_; }
  bool accepted() const { return running_ && accepted_; }
  SteadyTime deadline() const { return running_ ? deadline_ : kNever; }

  // It carries over from one request to the next.
  Duration lag() const { return lag_.At(context_.Now()); }
  const Costs& costs() const { return time_.costs; }
  void ForgetLag() { lag_ = {}; }
  // Whether the server may be waiting for us, and not we for it.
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
  std::optional<JsonSplitter>
      splitter_;  // only inside a value, so that an idle watch has no buffer
  std::unique_ptr<Transfer> transfer_;
  std::list<std::string> backlog_;
  size_t backlog_bytes_ = 0;
  size_t used_of_front_ = 0;
  Scheduler::Job job_;
  Lag lag_;
  std::optional<Response> transfer_end_;  // it comes after the backlog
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

// What a failed call means for those who wait for its data.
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
