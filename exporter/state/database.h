#pragma once

#include <functional>
#include <set>

#include "base/mutex.h"
#include "exporter/judge/unseen.h"
#include "exporter/state/batch.h"
#include "exporter/state/retention.h"
#include "exporter/state/retention_clock.h"

namespace vitals::state {

// The format of the stored data: docs/history.md describes it. Read() is safe from any thread; all
// else is for one. After a fault in Write() it must be opened anew.
class Database {
 public:
  static constexpr int kFormat = 2;
  static constexpr const char* kInMemory = ":memory:";

  struct LastRun {
    std::set<KindId> blind;
    std::optional<WallTime> daemon_last_wrote;  // set if a daemon did not live to record its end
    RetentionClock clock;
  };
  using Opened = tl::expected<std::shared_ptr<Database>, Fault>;

  // A writer makes the file if there is none.
  enum class Use { kReader, kWriter };
  static Opened Open(const std::string& path, Use use);
  // The copy has the current format.
  Opened CopyToMemory();

  // Checks the whole file, and hands over what it remembers.
  tl::expected<LastRun, Fault> Load(Unseen& unseen);

  // Also brings an older format up to this one, and drops the history that is past `limits`. With
  // nothing to do it leaves the file untouched.
  std::optional<Fault> Write(const Batch& batch, const HistoryLimits& limits, WallTime now,
                             const RetentionClock& clock);

  // One transaction, which must be short: a writer waits for its end.
  std::optional<Fault> Read(const std::function<void(Sqlite&)>& read);
  // For use within Read().
  KindTable NewKindTable() { return KindTable(db_); }

  bool empty() const { return format_ == 0; }
  bool current() const { return format_ == kFormat; }

  Database(const std::string& path, Use use) : db_(path, use == Use::kWriter) {}

 private:
  std::optional<Fault> Transact(const char* begin, const std::function<void()>& work);
  void CheckFormat();
  void Upgrade();
  void WriteBatch(const Batch& batch, WallTime now, WallTime believed);
  void Prune(const HistoryLimits& limits, WallTime now);

  // Whoever waits for `mutex_` holds this, so that a reader's next slice cannot overtake it.
  Mutex turnstile_;
  Mutex mutex_;  // is held for each transaction
  Sqlite db_;
  int format_ = 0;  // 0 while it has no tables
  KindTable kinds_{db_};
  Retention changes_{db_, kinds_, {"changes", "time"}};
  Retention incidents_{db_, kinds_, {"incidents", "ended", "written IS NOT NULL"}};
  // The largest incidents lose victims first, and each keeps some of every team for longest.
  Retention affected_{
      db_, kinds_, {"affected", "ended", "ended IS NOT NULL", "incident || labels"}};
};

}  // namespace vitals::state
