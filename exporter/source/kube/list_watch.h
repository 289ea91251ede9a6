#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "exporter/source/kube/call.h"
#include "exporter/source/kube/proofs.h"
#include "exporter/store/feed.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals::kube {

// Which objects of which kind, and how they are read.
struct Target {
  std::shared_ptr<const Schema> schema;
  std::string ns;       // empty: all namespaces
  std::string filters;  // query parameters, each after a &

  std::string Path() const;
  std::string PathOfPage(int objects, const std::string& continuation) const;
  // The Accept header. `suffix` is "List" for a list, and empty for a watch.
  std::string Accept(std::string_view suffix) const;
};

// Keeps one feed equal to the server's list: lists in pages, then watches from the list's version,
// or polls. It lists again after anything that could have hidden a change.
//
// While a connection was cut, etcd may have been restored from a backup, and a resumed watch would
// not show that. So a watch resumes from before its last event. If the server sends that event
// again, its history up to there is the one that the feed knows. If it does not, or if there was no
// event, the kind is listed again.
//
// It runs on a timer of its own. listing.cc and watching.cc each define one state, and
// list_watch.cc what they share. rereading.cc lists a namespace again beside the watch.
class ListWatch {
 public:
  // The timer `observer` is fired when status() changes.
  ListWatch(ClusterContext& context, Target target, Timer& observer, TimeAccount& time);
  ~ListWatch();

  // The feed keeps its objects, and its memory of them, until the new list replaces them.
  void Retarget(Target target);
  void Relist();
  // Lists one namespace again, while the watch goes on, because the rules for it have changed.
  void Reread(const std::string& ns);
  void Wake() { timer_.SetDue(); }
  // Gives up whatever is under way; it lists again after a backoff.
  void Fail(const Failure& failure, std::optional<Duration> retry_after = {});
  // As Fail(), for a cluster that is lost: it logs nothing, and sends no request until Resume().
  void Suspend(const Failure& failure);
  void Resume();
  // Call it when the server and its etcd have just answered a probe, so that an open watch can be
  // believed.
  void ConfirmByProbe();

  const Target& target() const { return target_; }
  const std::shared_ptr<Feed>& feed() const { return feed_; }
  const std::string& version() const { return version_; }
  bool attempted() const { return status_.state != Freshness::kSyncing; }
  bool live() const { return status_.state == Freshness::kLive; }
  bool forbidden() const { return status_.state == Freshness::kForbidden; }
  bool not_covered() const { return status_.state == Freshness::kNotCovered; }
  bool refused() const { return forbidden() || not_covered(); }
  // Whether its first list, which is still running, has gone unanswered for long or is behind.
  bool overdue() const { return !attempted() && !status_.message.empty(); }
  bool waiting() const { return std::holds_alternative<Waiting>(doing_); }
  bool rereads() const { return rereading_ && live(); }
  const Failure& status() const { return status_; }
  // Whether the server last said 404.
  bool gone() const { return gone_; }

 private:
  static constexpr int kPageObjects = 500;

  struct LastEvent {
    std::string follows;  // the version that the watch had reached before it
    std::string version;
    size_t digest = 0;
    bool awaited = false;  // the watch was cut, and the server has yet to send this again
  };
  struct Waiting {};
  struct Suspended {};
  struct Listing {
    SteadyTime started;
    std::optional<LastEvent> last_event;  // kept until an item shows a later change
    uint64_t policies_before = 0;         // as in Policies::arrivals()
    std::string continuation;             // the continue token of the page that was requested
    size_t items = 0;                     // this and `unnamed` count over all pages so far
    size_t unnamed = 0;
    bool was_cut = false;  // its pages may then be from before and after a restore

    SteadyTime page_asked;
    SteadyTime turn_ends = kNever;       // when its turn at the ListLimiter ends
    std::optional<std::string> version;  // set once the page has proved to be a list
    std::string next_continuation;
  };
  struct Watching {
    SteadyTime started;
    Duration life;                   // as asked of the server
    bool pinged;                     // it is a long watch, so pings prove its connection
    std::optional<SteadyTime> ends;  // set once the server has accepted it
    SteadyTime repeat_due = kNever;  // the deadline for the repeat of the last event
    bool had_events = false;
    std::string object;  // this and `excess` belong to the event that is arriving
    std::string excess;
    std::optional<Response> error;  // from an ERROR event
  };
  struct Rereading {
    Rereading(ClusterContext& context, TimeAccount& time, Timer& owner)
        : call(context, time, &owner) {}

    Strings waiting;                          // namespaces
    std::optional<std::string> ns;            // the one that is being listed
    std::optional<std::string> continuation;  // set once a page has proved to be a list
    // The names in that namespace that have had a watch event since its list began.
    std::set<std::string, std::less<>> watched;
    SteadyTime not_before;
    Backoff backoff;
    Call call;
  };
  // Counts consecutive failures.
  struct Strikes {
    int expired_lists = 0;
    int failed_watches = 0;
    Cuts cut_pages;
    std::optional<SteadyTime> refused_since;  // with 404 or 429
    std::optional<SteadyTime> not_covered_since;
    bool hung = false;  // the last page failed, and took longer than its turn to do so
  };

  ObjectList::Scope CurrentScope() const;
  void Tick();
  SteadyTime TickLag();
  std::string ExplainLag() const;
  void Ask();
  void Put(const Arrival& arrival);
  // Ends what is under way; the caller sets the next state.
  void Abandon();
  void Wait(Duration delay);
  void SetStatus(Failure status);
  SteadyTime FreshUntil() const;
  void Confirm();
  void CatchUp(SteadyTime until);
  void LogReading() const;
  std::string Action(const char* verb) const;
  // Whether the response is a 404 or a 429 that began so recently that it can be waited out without
  // failing. It also notes whether the kind is gone.
  bool IsTransient(const Response& response);

  SteadyTime TickListing(Listing& listing);
  Duration Turn() const;
  void AskForPage(Listing& listing);
  void OnItem(Listing& listing, const RawObject& raw);
  void OnPage(Listing& listing, const Response& response);
  void OnPageFailed(const Listing& listing, const Response& response);
  bool MeansNotCovered(const Response& response) const;
  void OnNotCovered(const Response& response);
  void OnListed(const Listing& listing);

  SteadyTime TickRereading(Rereading& again);
  void AskAgain(Rereading& again);

  void StartWatch();
  void TickWatching(Watching& watching);
  void OnEvent(Watching& watching, const RawObject& envelope);
  bool AwaitsRepeat() const { return last_event_ && last_event_->awaited; }
  bool HasLasted(const Watching& watching) const;
  void TrustWatches();
  void OnWatchEnd(const Watching& watching, const Response& ended);
  void OnWatchFailed(const Response& response, bool lasted);
  void PollInstead(const Response& response);

  ClusterContext& context_;
  Timer& observer_;
  TimeAccount& time_;
  Target target_;
  std::shared_ptr<Feed> feed_;
  std::optional<telemetry::EventCounter> events_;
  Timer timer_;

  std::variant<Waiting, Listing, Watching, Suspended> doing_;
  Call call_;                      // its handlers refer to `doing_`
  SteadyTime not_before_;          // for the next request
  bool needs_list_ = true;         // whether that request is a list, or else a watch
  SteadyTime next_list_ = kNever;  // the time of the routine relist
  Duration list_took_ = 0s;
  int page_objects_ = kPageObjects;
  Backoff backoff_;
  Strikes strikes_;
  std::unique_ptr<Rereading> rereading_;

  std::string version_;  // the resourceVersion that the feed has reached
  size_t objects_ = 0;   // how many the server has at that version
  std::optional<LastEvent> last_event_;
  Failure status_{Freshness::kSyncing};
  Proofs proofs_;
  bool behind_ = false;  // the feed is shown as stale because this process lags
  bool gone_ = false;
  bool watched_since_list_ = false;
  std::string why_polling_;  // set while lists work and watches do not
};

}  // namespace vitals::kube
