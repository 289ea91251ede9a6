#include "exporter/state/database.h"

#include <cmath>

#include "base/text.h"
#include "exporter/state/columns.h"
#include "exporter/state/memory_table.h"

namespace vitals::state {
namespace {

using Statement = Sqlite::Statement;

constexpr int64_t kApplicationId = 0x6b766974;  // "kvit"

// Times are Unix seconds. A change to these tables needs a new kFormat, a way up from each older
// one, and a new sample in tests/state.
constexpr const char* kTables = R"(
  CREATE TABLE kinds (
    id INTEGER PRIMARY KEY, cluster TEXT NOT NULL, api_group TEXT NOT NULL, kind TEXT NOT NULL,
    plural TEXT NOT NULL, blind INTEGER NOT NULL DEFAULT 0, UNIQUE (cluster, api_group, kind));
  CREATE TABLE changes (
    id INTEGER PRIMARY KEY, written REAL NOT NULL, kind INTEGER NOT NULL, uid INTEGER NOT NULL,
    namespace TEXT NOT NULL, name TEXT NOT NULL, time REAL NOT NULL, time_is_bound INTEGER NOT NULL,
    state TEXT NOT NULL, reason TEXT NOT NULL, message TEXT NOT NULL, previous TEXT);
  CREATE INDEX changes_by_time ON changes (time);
  CREATE TABLE daemon (id INTEGER PRIMARY KEY, last_wrote REAL NOT NULL);
)";

constexpr const char* kTablesSinceFormat2 = R"(
  CREATE TABLE clock (id INTEGER PRIMARY KEY, believed REAL NOT NULL, candidate REAL NOT NULL);
)";

}  // namespace

void Batch::Compact() {
  const auto key = [](const Remembered& one) {
    const KindId& kind = one.origin->kind;
    using Text = std::string_view;
    return std::tuple<Text, Text, Text, Text, Text, uint64_t>(
        kind.cluster, kind.group, kind.kind, one.record.key().ns, one.record.shown_name(),
        one.record.header().uid);
  };
  std::ranges::reverse(objects);
  std::ranges::stable_sort(objects, {}, key);
  const auto same = [&](const Remembered& a, const Remembered& b) { return key(a) == key(b); };
  objects.erase(std::unique(objects.begin(), objects.end(), same), objects.end());
}

tl::expected<std::unique_ptr<Database>, Fault> Database::Open(const std::string& path, Use use) {
  auto database = std::make_unique<Database>(path, use);
  database->CheckFormat();
  // A pod has no folder for temporary files.
  database->db_.Run(use == Use::kWriter ? "PRAGMA temp_store = MEMORY" : "PRAGMA query_only = ON");
  if (auto fault = database->db_.TakeFault()) return tl::unexpected(std::move(*fault));
  return database;
}

void Database::CheckFormat() {
  db_.Run("BEGIN");
  const int64_t application = db_.Integer("PRAGMA application_id");
  const int64_t format = db_.Integer("PRAGMA user_version");
  const bool has_tables = db_.Integer("PRAGMA schema_version") != 0;
  format_ = has_tables ? static_cast<int>(format) : 0;
  db_.Run("COMMIT");
  if (application == kApplicationId && format > kFormat) {
    db_.Fail({Fault::Cause::kNewer, Cat("it has format ", format,
                                        ", from a newer kube-vitals, and this one reads format ",
                                        kFormat, "; use that release or another folder")});
  } else if (has_tables && (application != kApplicationId || format < 1)) {
    db_.Fail({Fault::Cause::kDamaged, "it is not a database of kube-vitals"});
  }
}

std::map<int64_t, KindId> Database::ReadKinds() {
  std::map<int64_t, KindId> kinds;
  Statement select(db_, "SELECT id, cluster, api_group, kind, plural FROM kinds");
  for (const Columns row(db_, select); select.Step();) {
    const auto text = [&](int column) { return std::string(row.Text(column)); };
    kinds[select.Integer(0)] = {text(1), text(2), text(3), text(4)};
  }
  return kinds;
}

tl::expected<Database::LastRun, Fault> Database::Load(Unseen& unseen) {
  LastRun last;
  if (empty()) return last;
  db_.Run("BEGIN");
  if (Statement check(db_, "PRAGMA quick_check(1)"); check.Step() && check.Text(0) != "ok") {
    db_.Fail({Fault::Cause::kDamaged, "it fails SQLite's check"});
  }
  auto kinds = ReadKinds();
  ReadMemoryTable(db_, format_, kinds, [&](Remembered one) { unseen.Add(std::move(one)); });
  {
    Statement select(db_,
                     "SELECT kind, namespace, name FROM (SELECT *, max(id) FROM changes GROUP BY "
                     "kind, namespace, name) WHERE reason = ? ORDER BY id");
    for (select.With(kDeletedReason); select.Step();) {
      unseen.NoteDeleted(kinds[select.Integer(0)], {select.Text(1), select.Text(2)});
    }
  }
  for (Statement select(db_, format_ == 1 ? "SELECT max(written), max(written) FROM changes"
                                          : "SELECT believed, candidate FROM clock");
       select.Step();) {
    last.clock = {Columns(db_, select).Time(0), Columns(db_, select).Time(1)};
  }
  for (Statement select(db_, "SELECT id FROM kinds WHERE blind"); select.Step();) {
    const KindId& kind = kinds[select.Integer(0)];
    last.blind.insert({kind.cluster, kind.group, kind.kind});
  }
  for (Statement select(db_, "SELECT last_wrote FROM daemon"); select.Step();) {
    last.daemon_last_wrote = Columns(db_, select).Time(0);
  }
  db_.Run("COMMIT");
  if (auto fault = db_.TakeFault()) return tl::unexpected(std::move(*fault));
  return last;
}

int64_t Database::IdOf(const KindId& kind) {
  const auto [known, is_new] = kind_ids_.try_emplace(kind);
  if (!is_new) return known->second;
  // A source that is lost is named without its plural.
  Statement(db_,
            "INSERT INTO kinds (cluster, api_group, kind, plural) VALUES (?, ?, ?, ?4) ON CONFLICT "
            "DO UPDATE SET plural = ?4 WHERE ?4 NOT IN ('', plural)")
      .With(kind.cluster, kind.group, kind.kind, kind.plural)
      .Step();
  Statement select(db_, "SELECT id FROM kinds WHERE cluster = ? AND api_group = ? AND kind = ?");
  if (select.With(kind.cluster, kind.group, kind.kind).Step()) known->second = select.Integer(0);
  return known->second;
}

void Database::Upgrade() {
  if (empty()) {
    db_.Run(kTables);
    CreateMemoryTable(db_);
  } else {
    MigrateMemoryTable(db_);
  }
  db_.Run(Cat(kTablesSinceFormat2, "PRAGMA application_id = ", kApplicationId,
              "; PRAGMA user_version = ", kFormat)
              .c_str());
}

void Database::WriteChanges(const Batch& batch, WallTime now) {
  Statement insert(db_, "INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (const Change& change : batch.changes) {
    const ObjectId& object = change.object;
    std::optional<std::string_view> previous;
    if (change.previous) previous = Name(*change.previous);
    if (change.replaces) {
      Statement(db_, "DELETE FROM changes WHERE time = ? AND kind = ? AND uid = ?")
          .With(*change.replaces, IdOf(object.kind), object.uid)
          .Step();
    }
    insert
        .With(now, IdOf(object.kind), object.uid, object.ns, object.name, change.time,
              change.time_is_bound, Name(change.state), change.reason, change.message, previous)
        .Step();
  }
  db_.Run("UPDATE kinds SET blind = 0 WHERE blind");
  for (const KindId& kind : batch.blind) {
    Statement(db_, "UPDATE kinds SET blind = 1 WHERE id = ?").With(IdOf(kind)).Step();
  }
}

// Rows go in the order they came, so the IDs have no gaps. Age counts from the writing, or a
// failure that began before the limit would be dropped as soon as it was found.
void Database::Prune(const HistoryLimits& limits, WallTime now) {
  Statement(db_, R"(
    DELETE FROM changes WHERE id < max(
      (SELECT max(id) + 1 - ? FROM changes),
      coalesce((SELECT id FROM changes WHERE written >= ? ORDER BY id LIMIT 1),
               (SELECT max(id) + 1 FROM changes))))")
      .With(limits.rows, now - limits.age)
      .Step();
}

std::optional<Fault> Database::Write(const Batch& batch, const HistoryLimits& limits, WallTime now,
                                     const RetentionClock& clock) {
  kind_ids_.clear();
  db_.Run("BEGIN IMMEDIATE");
  if (format_ < kFormat) Upgrade();
  // The passing of a few minutes is not worth a write of its own.
  Statement(db_,
            "INSERT INTO clock VALUES (1, ?1, ?2) ON CONFLICT DO UPDATE SET believed = ?1, "
            "candidate = ?2 WHERE max(abs(believed - ?1), abs(candidate - ?2)) > ?3")
      .With(clock.believed, clock.candidate,
            batch.empty() ? static_cast<int>(RetentionClock::kLongestStep.count() / 2) : 0)
      .Step();
  if (!batch.empty()) {
    WriteMemoryTable(db_, batch.objects, [&](const KindId& kind) { return IdOf(kind); });
    WriteChanges(batch, now);
    db_.Run("DELETE FROM daemon");
    if (batch.daemon_runs) Statement(db_, "INSERT INTO daemon VALUES (1, ?)").With(now).Step();
  }
  Prune(limits, std::min(now, clock.believed));
  db_.Run("COMMIT");
  if (!db_.failed()) format_ = kFormat;
  return db_.TakeFault();
}

std::optional<Fault> Database::ReadHistory(WallTime oldest, const ChangeVisitor& visit) {
  if (empty()) return std::nullopt;
  db_.Run("BEGIN");
  {
    const auto kinds = ReadKinds();
    Statement select(
        db_,
        "SELECT kind, uid, namespace, name, time, time_is_bound, state, reason, "
        "message, previous FROM changes WHERE written >= ? ORDER BY time DESC, id DESC");
    select.With(oldest);
    Change change;
    for (const Columns row(db_, select); select.Step();) {
      const auto kind = kinds.find(row.Integer(0));
      row.Require(kind != kinds.end());
      if (db_.failed()) break;
      change.object = {kind->second, std::string(row.Text(2)), std::string(row.Text(3)),
                       static_cast<uint64_t>(row.Integer(1))};
      change.time = row.Time(4);
      change.time_is_bound = select.Integer(5) != 0;
      change.state = row.State(6);
      change.reason = row.Text(7);
      change.message = row.Text(8);
      change.previous = select.IsNull(9) ? std::nullopt : std::optional(row.State(9));
      if (!db_.failed()) visit(change);
    }
  }
  db_.Run("COMMIT");
  return db_.TakeFault();
}

}  // namespace vitals::state
