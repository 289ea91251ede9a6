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

// Passes one list's objects to the judge, and tracks how fresh they are. Collectors run here, under
// no lock. One thread writes, and any thread may call Read().
//
// The writer's calls come in this order, again and again: BeginList(), Put() for each item, and
// EndList() or AbandonList(); then, for a watch, Follow() and any Put() and Remove().
class Feed {
 public:
  Feed(Clocks clocks, LockedJudge& judge, ObjectList::Scope scope);

  // Until EndList() hands the whole list to the judge, Put() collects objects that no reader sees.
  void BeginList(ObjectList::Scope scope);
  // These two require a list in progress.
  void EndList();
  void AbandonList();

  // A watch has started. Until then, heartbeats are judged as of the last list.
  void Follow();

  // These require an earlier BeginList().
  void Put(const Arrival& arrival, Shared<Schema> own_schema = {});  // as in Recorder
  void Remove(const Record::Key& key);
  // Removes an object that was not deleted, as when another feed has it now. Its memory is kept.
  void Release(const Record::Key& key);

  // The schema of the last list that was begun.
  std::shared_ptr<const Schema> schema() const { return recorder_ ? recorder_->schema() : nullptr; }
  size_t size() const;
  bool HasAnyIn(std::string_view ns) const;
  std::optional<Record> Find(const Record::Key& key) const;

  // Declares the objects current. Readers treat the feed as stale unless it is confirmed again
  // within `span`, so that not even a stuck writer can leave objects looking healthy.
  void Confirm(Duration span = Duration::max(), std::string_view remark = {});
  // Postpones that staleness to `span` from now, without recording a contact.
  void Extend(Duration span);
  void Fail(Freshness state, std::string message);

  // Merges the feed's freshness into its kind's `status`, and returns the times to judge it at.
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

  // Only the writing thread uses these two.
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
