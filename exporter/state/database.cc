#include "exporter/state/database.h"

#include "base/text.h"
#include "exporter/state/change_table.h"
#include "exporter/state/first_incidents.h"
#include "exporter/state/incident_table.h"
#include "exporter/state/memory_table.h"

namespace vitals::state {
namespace {

constexpr int64_t kApplicationId = 0x6b766974;  // "kvit"

// Times are Unix seconds. A change to any table needs a new kFormat, a migration from each older
// format, and a new sample in tests/state.
constexpr const char* kTables = R"(
  CREATE TABLE kinds (
    id INTEGER PRIMARY KEY, cluster TEXT NOT NULL, api_group TEXT NOT NULL, kind TEXT NOT NULL,
    plural TEXT NOT NULL, blind INTEGER NOT NULL DEFAULT 0, UNIQUE (cluster, api_group, kind));
  CREATE TABLE daemon (id INTEGER PRIMARY KEY, last_wrote REAL NOT NULL);
)";

constexpr const char* kTablesSinceFormat2 = R"(
  ALTER TABLE kinds ADD COLUMN operator TEXT NOT NULL DEFAULT '';
  CREATE TABLE clock (id INTEGER PRIMARY KEY, believed REAL NOT NULL, candidate REAL NOT NULL);
  CREATE TABLE cuts (
    list TEXT NOT NULL, kind INTEGER NOT NULL, namespace TEXT NOT NULL, name TEXT NOT NULL,
    labels TEXT NOT NULL, until REAL NOT NULL,
    PRIMARY KEY (list, kind, namespace, name, labels)) WITHOUT ROWID;
)";

std::optional<WallTime> DaemonLastWrote(Sqlite& db) {
  Statement select(db, "SELECT last_wrote FROM daemon");
  return select.Step() ? std::optional(Columns(db, select).Time(0)) : std::nullopt;
}

}  // namespace

Database::Opened Database::Open(const std::string& path, Use use) {
  auto database = std::make_shared<Database>(path, use);
  // A pod may have no writable folder for temporary files.
  database->db_.Run(Cat("PRAGMA temp_store = MEMORY; PRAGMA query_only = ", use == Use::kReader));
  if (auto fault = database->Transact("BEGIN", [&] { database->CheckFormat(); })) {
    return tl::unexpected(std::move(*fault));
  }
  return database;
}

Database::Opened Database::CopyToMemory() {
  Opened opened = Open(kInMemory, Use::kWriter);
  if (!opened) return opened;
  Database& copy = **opened;
  auto fault = Read([&](Sqlite& db) { db.CopyTo(copy.db_); });
  if (!fault) {
    fault = copy.Transact("BEGIN", [&] {
      copy.CheckFormat();
      if (!copy.current()) copy.Upgrade();
    });
  }
  if (fault) return tl::unexpected(std::move(*fault));
  copy.format_ = kFormat;
  return opened;
}

std::optional<Fault> Database::Transact(const char* begin, const std::function<void()>& work) {
  MutexLock turn(turnstile_);
  const MutexLock lock(mutex_);
  turn.Unlock();
  db_.Run(begin);
  work();
  db_.Run("COMMIT");
  return db_.TakeFault();
}

std::optional<Fault> Database::Read(const std::function<void(Sqlite&)>& read) {
  return Transact("BEGIN", [&] { read(db_); });
}

void Database::CheckFormat() {
  const int64_t application = db_.Integer("PRAGMA application_id");
  const int64_t format = db_.Integer("PRAGMA user_version");
  const bool has_tables = db_.Integer("SELECT count(*) FROM sqlite_master") != 0;
  format_ = has_tables ? static_cast<int>(format) : 0;
  if (application == kApplicationId && format > kFormat) {
    db_.Fail({Fault::Cause::kNewer, Cat("it has format ", format,
                                        ", from a newer kube-vitals, and this one reads format ",
                                        kFormat, "; use that release or another folder")});
  } else if (has_tables && (application != kApplicationId || format < 1)) {
    db_.Fail({Fault::Cause::kDamaged, "it is not a database of kube-vitals"});
  }
}

tl::expected<Database::LastRun, Fault> Database::Load(Unseen& unseen) {
  LastRun last;
  if (empty()) return last;
  auto fault = Transact("BEGIN", [&] {
    if (Statement check(db_, "PRAGMA quick_check(1)"); check.Step() && check.Text(0) != "ok") {
      db_.Fail({Fault::Cause::kDamaged, "it fails SQLite's check"});
    }
    ReadMemoryTable(db_, format_, kinds_, [&](Remembered one) { unseen.Add(std::move(one)); });
    Statement deleted(db_,
                      "SELECT kind, namespace, name FROM (SELECT *, max(id) FROM changes GROUP BY "
                      "kind, namespace, name) WHERE reason = ? ORDER BY id");
    for (deleted.With(kDeletedReason); deleted.Step();) {
      unseen.NoteDeleted(kinds_.At(deleted.Integer(0)), {deleted.Text(1), deleted.Text(2)});
    }
    for (Statement select(db_, format_ == 1 ? "SELECT max(written), max(written) FROM changes"
                                            : "SELECT believed, candidate FROM clock");
         select.Step();) {
      last.clock = {Columns(db_, select).Time(0), Columns(db_, select).Time(1)};
    }
    for (Statement select(db_, "SELECT id FROM kinds WHERE blind"); select.Step();) {
      const KindId& kind = kinds_.At(select.Integer(0));
      last.blind.insert({kind.cluster, kind.group, kind.kind});
    }
    last.daemon_last_wrote = DaemonLastWrote(db_);
  });
  if (fault) return tl::unexpected(std::move(*fault));
  return last;
}

void Database::Upgrade() {
  if (empty()) {
    db_.Run(kTables);
    CreateChangeTable(db_);
    CreateMemoryTable(db_);
  } else {
    MigrateChangeTable(db_);
    MigrateMemoryTable(db_);
  }
  db_.Run(Cat(kTablesSinceFormat2, "PRAGMA application_id = ", kApplicationId,
              "; PRAGMA user_version = ", kFormat));
  IncidentTable::Create(db_);
  if (!empty()) DeriveFirstIncidents(db_, kinds_);
}

void Database::WriteBatch(const Batch& batch, WallTime now, WallTime believed) {
  WriteMemoryTable(db_, kinds_, batch.objects);
  WriteChanges(db_, kinds_, batch.changes, now);
  changes_.Note(batch.dropped_changes);
  Statement name(db_, "UPDATE kinds SET operator = ?1 WHERE id = ?2 AND operator <> ?1");
  for (const auto& [kind, of] : batch.operators) name.Run(of, kinds_.IdOf(kind));
  db_.Run("UPDATE kinds SET blind = 0 WHERE blind");
  Statement blind(db_, "UPDATE kinds SET blind = 1 WHERE id = ?");
  for (const KindId& kind : batch.blind) blind.Run(kinds_.IdOf(kind));

  const std::optional<WallTime> last_wrote = DaemonLastWrote(db_);
  IncidentTable incidents(db_, kinds_);
  const WallTime written = std::max(now, believed);
  for (const Change& change : batch.changes) {
    if (change.OfWholeKind()) incidents.WriteSight(change, last_wrote, written);
  }
  incidents.EndBlindness(now, written);
  for (const Episode& episode : batch.episodes) incidents.Write(episode, written);
  incidents_.Note(batch.dropped_incidents);

  db_.Run("DELETE FROM daemon");
  if (batch.daemon_runs) Statement(db_, "INSERT INTO daemon VALUES (1, ?)").Run(now);
}

// A row's age counts from when it was written. Otherwise a failure that began before the age limit
// would be dropped as soon as it was found.
void Database::Prune(const HistoryLimits& limits, WallTime now) {
  changes_.Expire(
      "id < coalesce((SELECT id FROM changes WHERE written >= ?1 ORDER BY id LIMIT 1), "
      "(SELECT max(id) + 1 FROM changes))",
      now - limits.age);
  changes_.Limit(limits.rows);
  incidents_.Expire("written < ?1", now - limits.incident_age);
  incidents_.Limit(limits.incident_rows);
  affected_.Limit(limits.incident_rows);
}

std::optional<Fault> Database::Write(const Batch& batch, const HistoryLimits& limits, WallTime now,
                                     const RetentionClock& clock) {
  auto fault = Transact("BEGIN IMMEDIATE", [&] {
    if (!current()) Upgrade();
    // An idle daemon updates the clock only now and then, so that it seldom writes to the disk.
    const bool time_passed =
        Statement(db_,
                  "INSERT INTO clock VALUES (1, ?1, ?2) ON CONFLICT DO UPDATE SET believed = ?1, "
                  "candidate = ?2 WHERE max(abs(believed - ?1), abs(candidate - ?2)) > ?3")
            .Run(clock.believed, clock.candidate,
                 batch.empty() ? static_cast<int>(RetentionClock::kLongestStep.count() / 2) : 0);
    if (!batch.empty() || (time_passed && batch.daemon_runs))
      WriteBatch(batch, now, clock.believed);
    Prune(limits, std::min(now, clock.believed));
  });
  if (!fault) format_ = kFormat;
  return fault;
}

}  // namespace vitals::state
