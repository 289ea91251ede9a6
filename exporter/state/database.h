#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "config/config.h"
#include "exporter/judge/unseen.h"
#include "exporter/state/retention_clock.h"
#include "exporter/state/sqlite.h"

namespace vitals::state {

// What one transaction writes.
struct Batch {
  // Puts the objects in the table's order, and keeps only the last word on each.
  void Compact();
  bool empty() const { return objects.empty() && changes.empty(); }

  std::vector<Remembered> objects;
  std::deque<Change> changes;
  std::set<KindId> blind;  // all the sources that cannot be read
  bool daemon_runs = false;
};

// The format of the stored data: docs/history.md describes it. For one thread at a time.
class Database {
 public:
  static constexpr int kFormat = 2;
  static constexpr const char* kInMemory = ":memory:";

  struct LastRun {
    std::set<KindId> blind;
    std::optional<WallTime> daemon_last_wrote;  // set if a daemon did not live to record its end
    RetentionClock clock;
  };

  // A writer makes the file if there is none.
  enum class Use { kReader, kWriter };
  static tl::expected<std::unique_ptr<Database>, Fault> Open(const std::string& path, Use use);

  // Checks the whole file, and hands over what it remembers.
  tl::expected<LastRun, Fault> Load(Unseen& unseen);

  // Also brings an older format up to this one, and drops the history that is past `limits`. With
  // nothing to do it leaves the file untouched.
  std::optional<Fault> Write(const Batch& batch, const HistoryLimits& limits, WallTime now,
                             const RetentionClock& clock);

  // Newest first, and only what was written from `oldest` on.
  std::optional<Fault> ReadHistory(WallTime oldest, const ChangeVisitor& visit);

  bool empty() const { return format_ == 0; }

  Database(const std::string& path, Use use) : db_(path, use == Use::kWriter) {}

 private:
  void CheckFormat();
  std::map<int64_t, KindId> ReadKinds();
  int64_t IdOf(const KindId& kind);
  void Upgrade();
  void WriteChanges(const Batch& batch, WallTime now);
  void Prune(const HistoryLimits& limits, WallTime now);

  Sqlite db_;
  int format_ = 0;                      // 0 while it has no tables
  std::map<KindId, int64_t> kind_ids_;  // within one transaction
};

}  // namespace vitals::state
