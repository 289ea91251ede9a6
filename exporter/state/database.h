#pragma once

#include <functional>
#include <set>

#include "base/mutex.h"
#include "exporter/judge/unseen.h"
#include "exporter/state/batch.h"
#include "exporter/state/retention.h"
#include "exporter/state/retention_clock.h"

namespace vitals::state {

// The stored data, in the format that docs/history.md describes. Read() is thread-safe, and the
// rest is not. After a fault in Write(), the database must be opened again.
class Database {
 public:
  static constexpr int kFormat = 2;
  static constexpr const char* kInMemory = ":memory:";

  struct LastRun {
    std::set<KindId> blind;
    std::optional<WallTime> daemon_last_wrote;  // set if a daemon ended without recording it
    RetentionClock clock;
  };
  using Opened = tl::expected<std::shared_ptr<Database>, Fault>;

  // A writer makes the file if there is none.
  enum class Use { kReader, kWriter };
  static Opened Open(const std::string& path, Use use);
  // The copy has the current format.
  Opened CopyToMemory();

  // Checks the whole file, and adds the memory that it holds to `unseen`.
  tl::expected<LastRun, Fault> Load(Unseen& unseen);

  // Also migrates an older format, and drops the history that is past `limits`. If there is nothing
  // to do, the file is left untouched.
  std::optional<Fault> Write(const Batch& batch, const HistoryLimits& limits, WallTime now,
                             const RetentionClock& clock);

  // Runs one transaction, which must be short because the writer waits for it.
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

  // A thread holds this while it waits for `mutex_`, so that a reader's next slice cannot overtake
  // a waiting writer.
  Mutex turnstile_;
  Mutex mutex_;  // is held for each transaction
  Sqlite db_;
  int format_ = 0;  // 0 while it has no tables
  KindTable kinds_{db_};
  Retention changes_{db_, kinds_, {"changes", "time"}};
  Retention incidents_{db_, kinds_, {"incidents", "ended", "written IS NOT NULL"}};
  // Victims are grouped by incident and labels. So the largest incidents lose victims first, and
  // each keeps some from every team for as long as possible.
  Retention affected_{
      db_, kinds_, {"affected", "ended", "ended IS NOT NULL", "incident || labels"}};
};

}  // namespace vitals::state
