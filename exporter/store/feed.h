#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "exporter/store/memory_bank.h"
#include "exporter/store/recorder.h"
#include "exporter/store/snapshot.h"
#include "exporter/store/table.h"

namespace vitals {

struct Clocks {
  WallClock wall = WallNow;        // for verdicts; --now fixes it
  SteadyClock steady = SteadyNow;  // for timeouts
};

// One list's objects and their freshness. One thread writes; any may call Sweep() and the Reads.
//
// The writer's calls come in this order, again and again: BeginList(), Put() for each item, and
// EndList() or AbandonList(); then, for a watch, Follow() and any Put() and Remove().
class Feed {
 public:
  Feed(Clocks clocks, MemoryBank& bank) : clocks_(std::move(clocks)), bank_(bank) {}

  // Until EndList() swaps them in whole, Put() gathers objects that no reader sees.
  void BeginList(const std::shared_ptr<const Schema>& schema);
  // These two require a list under way.
  void EndList();
  void AbandonList();
  // Forgets what is remembered of the kind, in one namespace or all, and is not in the last list.
  void ForgetUnlisted(std::string_view ns);
  // Changes now arrive as they happen. Until then heartbeats are judged as of the last list.
  void Follow();

  // These require a list under way or ended.
  void Put(const Arrival& arrival);
  void Remove(const Record::Key& key);
  // Takes an object out because another feed has it now; its memory stays.
  void Release(const Record::Key& key);

  size_t size() const;
  std::optional<Record> Find(const Record::Key& key) const;

  // The objects are known to be current. Readers take the feed for stale by themselves if it is not
  // confirmed again within `span`, so that not even a stuck writer can leave them green.
  void Confirm(Duration span = Duration::max(), std::string_view remark = {});
  // Moves that time, and claims no new contact.
  void Extend(Duration span);
  void Fail(Freshness state, std::string message);

  // Records the deadlines that have passed. Readers apply them without it, but remember nothing.
  void Sweep();

  // These fold the feed into its kind.
  void ReadStatus(SourceStatus& status) const;
  void Read(WallTime now, Snapshot::Source& source);

 private:
  struct Listing {
    Table table;
    WallTime started;
  };

  bool Lapsed() const { return state_ == Freshness::kLive && clocks_.steady() > fresh_until_; }
  EvaluationTime TimeAt(WallTime now) const;
  void FoldStatus(SourceStatus& status) const;

  const Clocks clocks_;
  MemoryBank& bank_;

  // Held, before `mutex_`, for as long as a record is being made or the table is being walked.
  mutable std::mutex write_mutex_;
  std::shared_ptr<KindMemory> memories_;
  std::optional<Recorder> recorder_;
  std::optional<Listing> listing_;
  WallTime next_deadline_ = WallTime::max();  // no record has an earlier one

  // Held briefly, to change these or to read them without `write_mutex_`.
  mutable std::mutex mutex_;
  std::shared_ptr<const Schema> schema_;  // null until the first list has ended
  Table table_;
  Freshness state_ = Freshness::kSyncing;
  std::string message_;
  std::optional<WallTime> last_contact_;
  std::optional<WallTime> polled_at_;
  SteadyTime fresh_until_;
};

}  // namespace vitals
