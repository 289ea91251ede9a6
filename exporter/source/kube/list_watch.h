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
  // The header; `suffix` is "List" for a list.
  std::string Accept(std::string_view suffix) const;
};

// Keeps one feed equal to the server's list: lists in pages, then watches from the list's version,
// or polls. It lists again after anything that could have hidden a change.
//
// Behind a cut connection there may be a restored etcd, of which a resumed watch would say nothing.
// So a watch resumes from before its last event. If the server sends that event again, its history
// up to there is the one that the feed knows. If not, or if there was no event, it takes a list.
//
// It runs on a timer of its own. list_watch.cc has what the states share, and listing.cc and
// watching.cc have one each. rereading.cc has what goes on beside a watch.
class ListWatch {
 public:
  // `observer` is made due when status() changes.
  ListWatch(ClusterContext& context, Target target, Timer& observer, TimeAccount& time);
  ~ListWatch();

  // The feed keeps its objects, and its memory of them, until the new list replaces them.
  void Retarget(Target target);
  void Relist();
  // The rules for a namespace have changed: lists it alone, while the watch goes on.
  void Reread(const std::string& ns);
  void Wake() { timer_.SetDue(); }
  // Gives up whatever is under way; it lists again after a backoff.
  void Fail(const Failure& failure, std::optional<Duration> retry_after = {});
  // The same, but without a word, and it asks nothing until Resume(): the cluster is lost.
  void Suspend(const Failure& failure);
  void Resume();
  // The server and its etcd have just answered, so an open watch can be believed.
  void ConfirmByProbe();

  const Target& target() const { return target_; }
  const std::shared_ptr<Feed>& feed() const { return feed_; }
  const std::string& version() const { return version_; }
  bool attempted() const { return status_.state != Freshness::kSyncing; }
  bool live() const { return status_.state == Freshness::kLive; }
  bool forbidden() const { return status_.state == Freshness::kForbidden; }
  bool not_covered() const { return status_.state == Freshness::kNotCovered; }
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
    std::optional<LastEvent> last_event;  // while no item has shown a later change
    uint64_t policies_before = 0;         // as in Policies::arrivals()
    std::string continuation;             // that the page was asked with
    size_t items = 0;                     // so far, as is the next
    size_t unnamed = 0;
    bool was_cut = false;  // so its pages may be of different histories

    SteadyTime page_asked;
    SteadyTime turn_ends = kNever;       // at the limiter
    std::optional<std::string> version;  // once the page has shown that it is a list
    std::string next_continuation;
  };
  struct Watching {
    SteadyTime started;
    Duration life;                   // as asked of the server
    bool pinged;                     // it is long, so pings stand in for its end
    std::optional<SteadyTime> ends;  // once the server has accepted it
    SteadyTime repeat_due = kNever;  // of an awaited event
    bool had_events = false;
    std::string object;  // of the event that is arriving, as is the next
    std::string excess;
    std::optional<Response> error;  // that an event has reported
  };
  struct Rereading {
    Rereading(ClusterContext& context, TimeAccount& time, Timer& owner)
        : call(context, time, &owner) {}

    Strings waiting;                             // namespaces
    std::optional<std::string> ns;               // under way
    std::optional<std::string> continuation;     // once a page has shown that it is a list
    std::set<std::string, std::less<>> watched;  // the names there that have had an event since
    SteadyTime not_before;
    Backoff backoff;
    Call call;
  };
  // What has gone wrong in a row.
  struct Strikes {
    int expired_lists = 0;
    int failed_watches = 0;
    Cuts cut_pages;
    std::optional<SteadyTime> refused_since;  // with 404 or 429
    std::optional<SteadyTime> not_covered_since;
    bool hung = false;  // the last page failed, and only after its turn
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
  // Whether a 404 or a 429 is still young enough to be waited out without alarm.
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
  bool needs_list_ = true;         // else that request is a watch
  SteadyTime next_list_ = kNever;  // when nothing goes wrong
  Duration list_took_ = 0s;
  int page_objects_ = kPageObjects;
  Backoff backoff_;
  Strikes strikes_;
  std::unique_ptr<Rereading> rereading_;

  std::string version_;  // the resourceVersion that the feed has reached
  size_t objects_ = 0;   // that the server has at that version
  std::optional<LastEvent> last_event_;
  Failure status_{Freshness::kSyncing};
  Proofs proofs_;
  bool behind_ = false;  // the feed is shown as stale because its objects wait for us
  bool gone_ = false;
  bool watched_since_list_ = false;
  std::string why_polling_;  // while lists work and watches do not
};

}  // namespace vitals::kube
