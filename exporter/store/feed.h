#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/mutex.h"
#include "exporter/collect/recorder.h"
#include "exporter/judge/judge.h"
#include "exporter/store/source_status.h"

namespace vitals {

struct Clocks {
  WallClock wall = WallNow;        // for verdicts; --now fixes it
  SteadyClock steady = SteadyNow;  // for timeouts
};

// One cluster's judge. Its lock also guards each ObjectList of that cluster.
struct LockedJudge {
  LockedJudge(Unseen& unseen, Journal* journal) : judge(unseen, journal) {}

  Mutex mutex;
  Judge judge ABSL_GUARDED_BY(mutex);
};

// Brings one list's objects to the judge, and knows how fresh they are. Collectors run here, under
// no lock. One thread writes; any may call Read().
//
// The writer's calls come in this order, again and again: BeginList(), Put() for each item, and
// EndList() or AbandonList(); then, for a watch, Follow() and any Put() and Remove().
class Feed {
 public:
  Feed(Clocks clocks, LockedJudge& judge, ObjectList::Scope scope);

  // Until EndList() hands them over whole, Put() gathers objects that no reader sees.
  void BeginList(ObjectList::Scope scope);
  // These two require a list under way.
  void EndList();
  void AbandonList();

  // Changes now arrive as they happen. Until then heartbeats are judged as of the last list.
  void Follow();

  // These require a list under way or ended.
  void Put(const Arrival& arrival, Shared<Schema> own_schema = {});  // as in Recorder
  void Remove(const Record::Key& key);
  // Takes an object out because another feed has it now; its memory stays.
  void Release(const Record::Key& key);

  // That of the last list that was begun.
  std::shared_ptr<const Schema> schema() const { return recorder_ ? recorder_->schema() : nullptr; }
  size_t size() const;
  bool HasAnyIn(std::string_view ns) const;
  std::optional<Record> Find(const Record::Key& key) const;

  // The objects are known to be current. Readers take the feed for stale by themselves if it is not
  // confirmed again within `span`, so that not even a stuck writer can leave them green.
  void Confirm(Duration span = Duration::max(), std::string_view remark = {});
  // Moves that time, and claims no new contact.
  void Extend(Duration span);
  void Fail(Freshness state, std::string message);

  // Folds the feed's freshness into its kind's, and returns the times that it can be judged at.
  EvaluationTime Read(WallTime now, SourceStatus& status) const;
  const std::shared_ptr<ObjectList>& list() const { return list_; }

 private:
  struct Listing {
    ObjectList::Scope scope;
    Table table;
  };

  bool Lapsed() const ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  EvaluationTime TimeAt(WallTime now) const ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  // Brings the list's time up to the present.
  void SetTime() ABSL_EXCLUSIVE_LOCKS_REQUIRED(judge_.mutex);

  const Clocks clocks_;
  LockedJudge& judge_;
  const std::shared_ptr<ObjectList> list_ = std::make_shared<ObjectList>();

  // The writer's own.
  std::optional<Recorder> recorder_;
  std::optional<Listing> listing_;

  mutable Mutex mutex_;  // no other lock is taken under it
  Freshness state_ ABSL_GUARDED_BY(mutex_) = Freshness::kSyncing;
  std::string message_ ABSL_GUARDED_BY(mutex_);
  std::optional<WallTime> last_contact_ ABSL_GUARDED_BY(mutex_);
  std::optional<WallTime> polled_at_ ABSL_GUARDED_BY(mutex_);
  std::optional<WallTime> listing_since_ ABSL_GUARDED_BY(mutex_);
  SteadyTime fresh_until_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace vitals
