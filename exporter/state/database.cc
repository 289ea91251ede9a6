#include "exporter/state/database.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>

#include <cmath>

#include "base/text.h"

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
  CREATE TABLE memory (
    kind INTEGER NOT NULL, uid INTEGER NOT NULL, namespace TEXT NOT NULL, name TEXT NOT NULL,
    state TEXT NOT NULL, reason TEXT NOT NULL, since REAL NOT NULL, since_is_bound INTEGER NOT NULL,
    inside INTEGER NOT NULL, entries INTEGER NOT NULL, incidents INTEGER NOT NULL,
    failure TEXT, failure_moment REAL, last_success REAL NOT NULL,
    phase TEXT NOT NULL, phase_since REAL NOT NULL, holds TEXT NOT NULL,
    PRIMARY KEY (kind, uid)) WITHOUT ROWID;
  CREATE TABLE changes (
    id INTEGER PRIMARY KEY, written REAL NOT NULL, kind INTEGER NOT NULL, uid INTEGER NOT NULL,
    namespace TEXT NOT NULL, name TEXT NOT NULL, time REAL NOT NULL, time_is_bound INTEGER NOT NULL,
    state TEXT NOT NULL, reason TEXT NOT NULL, message TEXT NOT NULL, previous TEXT);
  CREATE INDEX changes_by_time ON changes (time);
  CREATE TABLE daemon (id INTEGER PRIMARY KEY, last_wrote REAL NOT NULL);
)";

// SQLite checks the file's structure, but not the values in it.
class Row {
 public:
  Row(Sqlite& db, const Statement& statement) : db_(db), row_(statement) {}

  std::string_view Text(int column) const { return row_.Text(column); }
  // It becomes a label's value, and a bad one would cost every scrape.
  Interned Word(int column) const {
    Require(!FindBadUtf8(Text(column)));
    return Interned(Text(column));
  }
  WallTime Time(int column) const {
    Require(IsTime(UnixSeconds(row_.Time(column))));
    return row_.Time(column);
  }
  Health State(int column) const {
    const auto state = ParseHealth(row_.Text(column));
    Require(state.has_value());
    return state.value_or(Health::kUnknown);
  }
  std::forward_list<Memory::Hold> Holds(int column) const {
    std::forward_list<Memory::Hold> holds;
    auto last = holds.before_begin();
    for (const std::string& text : Split(row_.Text(column), ',')) {
      Strings parts = Split(text, ' ');
      parts.resize(3);
      Memory::Hold hold{};
      double since = 0;
      Require(absl::SimpleAtoi(parts[0], &hold.key) && absl::SimpleAtod(parts[1], &since) &&
              IsTime(since) && absl::SimpleAtob(parts[2], &hold.since_is_bound));
      hold.since = FromUnixSeconds(since);
      last = holds.insert_after(last, hold);
    }
    return holds;
  }
  // The first four columns are the kind, the UID, the namespace and the name.
  void ReadObject(const std::map<int64_t, KindId>& kinds, ObjectId& object) const {
    const auto kind = kinds.find(row_.Integer(0));
    Require(kind != kinds.end());
    if (kind != kinds.end()) object.kind = kind->second;
    object.uid = static_cast<uint64_t>(row_.Integer(1));
    object.ns = Text(2);
    object.name = Text(3);
  }

  void Require(bool sound) const {
    if (!sound) db_.Fail({Fault::Cause::kDamaged, "it holds a value that cannot be right"});
  }

 private:
  // Wide enough for the year 9999 plus the longest duration.
  static bool IsTime(double seconds) { return std::abs(seconds) < 1e13; }

  Sqlite& db_;
  const Statement& row_;
};

std::string HoldsText(const Memory& memory) {
  std::string text;
  for (const Memory::Hold& hold : memory.holds) {
    absl::StrAppendFormat(&text, "%d %.17g %d,", hold.key, UnixSeconds(hold.since),
                          hold.since_is_bound);
  }
  return text;
}

Memory ReadMemory(const Row& row, const Statement& columns) {
  Memory memory{.reason = row.Word(5),
                .since = row.Time(6),
                .state = row.State(4),
                .since_is_bound = columns.Integer(7) != 0,
                .inside = columns.Integer(8) != 0,
                .entries = static_cast<uint32_t>(columns.Integer(9)),
                .incidents = static_cast<uint32_t>(columns.Integer(10)),
                .last_success = row.Time(13),
                .phase = row.Word(14),
                .phase_since = row.Time(15),
                .holds = row.Holds(16)};
  row.Require(columns.IsNull(11) == (memory.state != Health::kDegraded));
  if (!columns.IsNull(11)) {
    memory.failure = std::make_shared<const Memory::Failure>(
        Memory::Failure{std::string(row.Text(11)), row.Time(12)});
  }
  return memory;
}

}  // namespace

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
  has_tables_ = db_.Integer("PRAGMA schema_version") != 0;
  db_.Run("COMMIT");
  if (application == kApplicationId && format > kFormat) {
    db_.Fail({Fault::Cause::kNewer, Cat("it has format ", format,
                                        ", from a newer kube-vitals, and this one reads format ",
                                        kFormat, "; use that release or another folder")});
  } else if (has_tables_ && (application != kApplicationId || format != kFormat)) {
    db_.Fail({Fault::Cause::kDamaged, "it is not a database of kube-vitals"});
  }
}

std::map<int64_t, KindId> Database::ReadKinds() {
  std::map<int64_t, KindId> kinds;
  Statement select(db_, "SELECT id, cluster, api_group, kind, plural FROM kinds");
  for (const Row row(db_, select); select.Step();) {
    const auto text = [&](int column) { return std::string(row.Text(column)); };
    kinds[select.Integer(0)] = {text(1), text(2), text(3), text(4)};
  }
  return kinds;
}

tl::expected<Database::LastRun, Fault> Database::Load(Store& store) {
  LastRun last;
  if (!has_tables_) return last;
  db_.Run("BEGIN");
  if (Statement check(db_, "PRAGMA quick_check(1)"); check.Step() && check.Text(0) != "ok") {
    db_.Fail({Fault::Cause::kDamaged, "it fails SQLite's check"});
  }
  auto kinds = ReadKinds();
  {
    Statement select(db_, "SELECT * FROM memory");
    ObjectId object;
    for (const Row row(db_, select); select.Step();) {
      row.ReadObject(kinds, object);
      Memory memory = ReadMemory(row, select);
      if (!db_.failed()) store.memories().Restore(object, std::move(memory));
    }
  }
  for (Statement select(db_, "SELECT id FROM kinds WHERE blind"); select.Step();) {
    const KindId& kind = kinds[select.Integer(0)];
    last.blind.insert({kind.cluster, kind.group, kind.kind});
  }
  for (Statement select(db_, "SELECT last_wrote FROM daemon"); select.Step();) {
    last.daemon_last_wrote = Row(db_, select).Time(0);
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

void Database::WriteMemory(const Batch& batch, MemoryBank& bank) {
  if (batch.replaces_all) db_.Run("DELETE FROM memory");
  Statement erase(db_, "DELETE FROM memory WHERE kind = ? AND uid = ?");
  Statement save(db_,
                 "REPLACE INTO memory VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (const auto& [kind, uids] : batch.objects) {
    const int64_t id = IdOf(kind);
    const auto memories = bank.Find(kind);
    for (const uint64_t uid : uids) {
      if (db_.failed()) return;
      const auto entry = memories ? memories->Find(uid) : std::nullopt;
      if (!entry) {
        erase.With(id, uid).Step();
        continue;
      }
      const Memory& m = entry->memory;
      std::optional<std::string_view> failure;
      std::optional<WallTime> failure_moment;
      if (m.failure) {
        failure = m.failure->sentence;
        failure_moment = m.failure->moment;
      }
      save.With(id, uid, entry->record.key().ns, entry->record.shown_name(), Name(m.state),
                m.reason.view(), m.since, m.since_is_bound, m.inside, m.entries, m.incidents,
                failure, failure_moment, m.last_success, m.phase.view(), m.phase_since,
                HoldsText(m))
          .Step();
    }
  }
}

void Database::WriteChanges(const Batch& batch, WallTime now) {
  Statement insert(db_, "INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (const Change& change : batch.changes) {
    const ObjectId& object = change.object;
    std::optional<std::string_view> previous;
    if (change.previous) previous = Name(*change.previous);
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

std::optional<Fault> Database::Write(const Batch& batch, MemoryBank& bank,
                                     const HistoryLimits& limits, WallTime now) {
  kind_ids_.clear();
  db_.Run("BEGIN IMMEDIATE");
  if (!has_tables_) {
    db_.Run(Cat("PRAGMA application_id = ", kApplicationId, "; PRAGMA user_version = ", kFormat,
                ";", kTables)
                .c_str());
  }
  if (!batch.empty()) {
    WriteMemory(batch, bank);
    WriteChanges(batch, now);
    db_.Run("DELETE FROM daemon");
    if (batch.daemon_runs) Statement(db_, "INSERT INTO daemon VALUES (1, ?)").With(now).Step();
  }
  Prune(limits, now);
  db_.Run("COMMIT");
  if (!db_.failed()) has_tables_ = true;
  return db_.TakeFault();
}

std::optional<Fault> Database::ReadHistory(WallTime oldest, const ChangeVisitor& visit) {
  if (!has_tables_) return std::nullopt;
  db_.Run("BEGIN");
  {
    const auto kinds = ReadKinds();
    Statement select(
        db_,
        "SELECT kind, uid, namespace, name, time, time_is_bound, state, reason, "
        "message, previous FROM changes WHERE written >= ? ORDER BY time DESC, id DESC");
    select.With(oldest);
    Change change;
    for (const Row row(db_, select); select.Step();) {
      row.ReadObject(kinds, change.object);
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
