#include "exporter/state/incident_table.h"

#include <cmath>

#include "base/hash.h"
#include "base/json_object.h"
#include "exporter/judge/verdict.h"

namespace vitals::state {
namespace {

// In `incidents`, `number` is Memory::incidents and `written` is when the end was written. `blind`
// marks a time when one source could not be read, which is not listed as an incident. `affected`
// counts the victims, including those whose rows have been dropped.
constexpr const char* kIncidentTables = R"(
  CREATE TABLE incidents (
    id INTEGER PRIMARY KEY AUTOINCREMENT, key INTEGER NOT NULL UNIQUE, kind INTEGER NOT NULL,
    namespace TEXT NOT NULL, name TEXT NOT NULL, uid INTEGER NOT NULL,
    number INTEGER NOT NULL DEFAULT 0, hidden INTEGER NOT NULL DEFAULT 0,
    blind INTEGER NOT NULL DEFAULT 0, started REAL NOT NULL, start_is_bound INTEGER NOT NULL,
    ended REAL, end_is_bound INTEGER, end_reason TEXT, written REAL,
    affected INTEGER NOT NULL DEFAULT 0, state TEXT NOT NULL, severity TEXT NOT NULL,
    reason TEXT NOT NULL, labels TEXT NOT NULL DEFAULT '', reasons TEXT NOT NULL,
    message TEXT NOT NULL, evidence TEXT NOT NULL DEFAULT '');
  CREATE INDEX incidents_by_time ON incidents (started, id, ended, hidden, blind);
  CREATE INDEX incidents_by_name ON incidents (name, namespace, kind, ended);
  CREATE INDEX incidents_by_age ON incidents (written) WHERE written IS NOT NULL;

  CREATE TABLE affected (
    id INTEGER PRIMARY KEY AUTOINCREMENT, incident INTEGER NOT NULL, kind INTEGER NOT NULL,
    namespace TEXT NOT NULL, name TEXT NOT NULL, uid INTEGER NOT NULL, number INTEGER NOT NULL,
    state TEXT NOT NULL, reason TEXT NOT NULL, labels TEXT NOT NULL, started REAL NOT NULL,
    ended REAL, UNIQUE (incident, kind, namespace, name));
  CREATE INDEX affected_by_name ON affected (name, namespace, kind, ended);

  CREATE TRIGGER count_affected AFTER INSERT ON affected BEGIN
    UPDATE incidents SET affected = affected + 1 WHERE id = new.incident;
  END;
  CREATE TRIGGER drop_affected AFTER DELETE ON incidents WHEN old.affected > 0 BEGIN
    INSERT INTO cuts SELECT DISTINCT 'affected', kind, '*', '*', '*', old.ended FROM affected
      WHERE incident = old.id AND old.ended IS NOT NULL
      ON CONFLICT DO UPDATE SET until = max(until, excluded.until);
    DELETE FROM affected WHERE incident = old.id;
  END;
)";

// These take the fields of a Key as ?1 to ?4.
const std::string kOfName = " WHERE kind = ?1 AND namespace = ?2 AND name = ?3";
const std::string kOpenOfObject = kOfName + " AND uid = ?4 AND ended IS NULL";

constexpr const char* kInsertAffected =
    "INSERT INTO affected (kind, namespace, name, uid, incident, number, state, reason, labels, "
    "started, ended) ";
// A victim that comes back keeps its first start, and the first reason of its worst state.
constexpr const char* kOrUpdateAffected = R"(
  ON CONFLICT DO UPDATE SET uid = excluded.uid, number = excluded.number, labels = excluded.labels,
    started = min(started, excluded.started),
    state = iif(excluded.state = 'degraded', excluded.state, state),
    reason = iif(excluded.state = 'degraded' AND state <> 'degraded', excluded.reason, reason),
    ended = iif(excluded.ended IS NULL, NULL, max(ended, excluded.ended)))";

// The key is the same on replicas that saw the same events, and when an incident is written again.
uint64_t KeyOfIncident(const KindId& kind, std::string_view ns, std::string_view name, uint64_t uid,
                       uint32_t number, WallTime start) {
  return StableHash(Cat(kind.cluster, "/", kind.group, "/", kind.kind, "/", ns, "/", name, "/", uid,
                        "/", number, "/", std::llround(std::floor(UnixSeconds(start)))));
}

// Appends to a JSON list, unless the list has the item or is already over `longest` bytes.
void AddOnce(std::string& list, const std::string& item, size_t longest) {
  if (list.size() > longest || list.find(item) != std::string::npos) return;
  list = list.empty() ? JsonList({item}) : Cat(list.substr(0, list.size() - 1), ",", item, "]");
}

void AddReason(std::string& list, std::string_view reason) {
  AddOnce(list, JsonString(reason), 500);
}

// Evidence accumulates, since the latest would show only the recovery. Free text is not stored.
void AddEvidence(std::string& list, const Evidence& one) {
  JsonObject json;
  json.Text("kind", one.kind).Text("namespace", one.ns).Text("name", one.name);
  json.Text("reason", one.reason);
  if (!one.detail.empty()) json.Text("detail", one.detail);
  AddOnce(list, json.Close(), 2000);
}

const Memory& MemoryOf(const Episode& episode) { return episode.object.judgement->memory; }
bool IsDegraded(const Episode& episode) {
  return MemoryOf(episode).verdict.state == Health::kDegraded;
}

}  // namespace

void IncidentTable::Create(Sqlite& db) { db.Run(kIncidentTables); }

std::optional<IncidentTable::Open> IncidentTable::FindOpen(const Key& key) {
  Statement& select =
      Sql("SELECT id, number, started, reasons, evidence FROM incidents" + kOpenOfObject);
  std::optional<Open> open;
  for (select.With(key.kind, key.ns, key.name, key.uid); select.Step();) {
    open = {select.Integer(0), select.Integer(1), select.Time(2), std::string(select.Text(3)),
            std::string(select.Text(4))};
  }
  return open;
}

std::optional<int64_t> IncidentTable::FindRoot(const Episode& episode) {
  const ObjectName* root = RootOf(*episode.object.judgement);
  if (root == nullptr) return std::nullopt;
  const int64_t kind = kinds_.IdOf({episode.object.origin->kind.cluster, root->group, root->kind});
  Statement& select =
      Sql(Cat("SELECT id FROM incidents", kOfName, " AND ended IS NULL ORDER BY id"));
  std::optional<int64_t> latest;
  for (select.With(kind, root->ns, root->name); select.Step();) latest = select.Integer(0);
  return latest;
}

std::optional<std::pair<int64_t, int64_t>> IncidentTable::FindExplained(const Key& key,
                                                                        const Episode& episode,
                                                                        WallTime since) {
  const std::string rows =
      Cat("SELECT id, incident, ended FROM affected", kOfName, " AND uid = ?4 AND number = ?5");
  Statement& select = Sql(
      Cat(rows, " AND ended IS NULL UNION ALL ", rows, " AND ended >= ?6 ORDER BY 3 NULLS LAST"));
  std::optional<std::pair<int64_t, int64_t>> latest;
  select.With(key.kind, key.ns, key.name, key.uid, MemoryOf(episode).incidents, since);
  while (select.Step()) latest = {select.Integer(0), select.Integer(1)};
  return latest;
}

void IncidentTable::Close(int64_t id, const Ending& ending, WallTime now) {
  Sql("UPDATE incidents SET ended = max(started, ?), end_is_bound = ?, end_reason = ?, written = ? "
      "WHERE id = ?")
      .Run(ending.time, ending.is_bound, ending.reason, now, id);
}

void IncidentTable::CopyVictims(int64_t to, const std::string& from, int64_t value) {
  Sql(Cat(kInsertAffected,
          "SELECT kind, namespace, name, uid, ?1, number, state, reason, labels, started, ended "
          "FROM affected WHERE (kind, uid) <> (SELECT kind, uid FROM incidents WHERE id = ?1) AND ",
          from, kOrUpdateAffected))
      .Run(to, value);
}

void IncidentTable::WriteVictim(const Key& key, const Episode& episode, int64_t root) {
  const Memory& memory = MemoryOf(episode);
  Sql(Cat(kInsertAffected, "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)", kOrUpdateAffected))
      .Run(key.kind, key.ns, key.name, key.uid, root, memory.incidents, Name(memory.verdict.state),
           memory.verdict.reason.view(), episode.labels.view(), memory.verdict.since);
}

void IncidentTable::WriteOwn(const Key& key, const Episode& episode,
                             const std::optional<Open>& own) {
  const Memory& memory = MemoryOf(episode);
  const Incident& incident = *memory.incident;
  const Verdict& verdict = memory.verdict;
  std::string reasons = own ? own->reasons : "";
  AddReason(reasons, incident.reason.view());
  AddReason(reasons, verdict.reason.view());
  std::string evidence = own ? own->evidence : "";
  for (const Evidence& one : EvidenceOf(*episode.object.judgement)) AddEvidence(evidence, one);
  const uint64_t id = KeyOfIncident(episode.object.origin->kind, key.ns, key.name, key.uid,
                                    memory.incidents, verdict.since);
  // The message changes only when the reason under which the incident alerts does.
  Sql(R"(
    INSERT INTO incidents (kind, namespace, name, uid, id, key, number, started, start_is_bound,
                           severity, reason, reasons, message, labels, evidence, state)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'degraded')
    ON CONFLICT DO UPDATE SET hidden = 0, ended = NULL, written = NULL, number = excluded.number,
      start_is_bound = iif(excluded.started < started, excluded.start_is_bound, start_is_bound),
      started = min(started, excluded.started), severity = excluded.severity,
      message = iif(reason = excluded.reason, message, excluded.message), reason = excluded.reason,
      reasons = excluded.reasons, labels = excluded.labels,
      evidence = iif(excluded.evidence = '', evidence, excluded.evidence))")
      .Run(key.kind, key.ns, key.name, key.uid, own ? std::optional(own->id) : std::nullopt, id,
           memory.incidents, verdict.since, verdict.since_is_bound, Name(incident.severity),
           incident.reason.view(), reasons,
           FillAge(incident.sentence, incident.moment, episode.time), episode.labels.view(),
           evidence);
  if (own || episode.turn != Episode::Turn::kGoesOn) return;

  // A root that recovered only for a moment still has its victims, and no episode will come for
  // them. So they are moved here from its last incident, or from the incident that this was merged
  // into.
  const std::optional<Open> opened = FindOpen(key);
  if (!opened) return;
  const std::string left_over = R"(ended IS NULL AND incident IN (
    SELECT last.id FROM incidents AS this JOIN incidents AS last USING (name, namespace, kind)
    WHERE this.id = ?1 AND last.ended >= ?2
    UNION SELECT heir.id FROM incidents AS this JOIN affected AS part USING (name, namespace, kind)
      JOIN incidents AS heir ON heir.id = part.incident
    WHERE this.id = ?1 AND part.ended >= ?2 AND heir.ended IS NOT NULL))";
  const auto lately = static_cast<int64_t>(UnixSeconds(episode.time - kMinute));
  CopyVictims(opened->id, left_over, lately);
  Sql("UPDATE affected SET ended = max(started, ?3) WHERE " + left_over)
      .Run(opened->id, lately, verdict.since);
}

void IncidentTable::Follow(const Key& key, const Episode& episode, WallTime now) {
  const Memory& memory = MemoryOf(episode);
  std::optional<Open> own = IsDegraded(episode) ? FindOpen(key) : std::nullopt;
  if (own && memory.incidents > own->number && memory.verdict.since > own->start) {
    // The episode that ended the earlier incident was dropped from a full queue.
    Close(own->id, {memory.verdict.since, true, ""}, now);
    own.reset();
  }
  const std::optional<int64_t> root = FindRoot(episode);
  // If the object ends just after its root, its row stays under the root's incident.
  if (!root && episode.turn == Episode::Turn::kEnds &&
      RootOf(*episode.object.judgement) != nullptr &&
      FindExplained(key, episode, WallTime::max())) {
    return;
  }
  Sql(Cat("UPDATE affected SET ended = max(started, ?6)", kOpenOfObject, " AND incident IS NOT ?5"))
      .Run(key.kind, key.ns, key.name, key.uid, root, episode.time);
  if (root) WriteVictim(key, episode, *root);
  if (root && own) Sql("UPDATE incidents SET hidden = 1 WHERE id = ?").Run(own->id);
  if (!root && IsDegraded(episode)) WriteOwn(key, episode, own);
}

void IncidentTable::Finish(const Key& key, const Episode& episode, WallTime now) {
  const std::optional<Open> own = FindOpen(key);
  const Duration lags = IsDegraded(episode) ? MemoryOf(episode).incident->wait : Duration();
  const auto explained = FindExplained(key, episode, episode.time - lags);
  if (explained) {
    Sql("UPDATE affected SET ended = max(started, ?) WHERE id = ?")
        .Run(episode.time, explained->first);
  }
  if (!own) return;
  if (!explained) {
    return Close(own->id, {episode.time, episode.time_is_bound, episode.reason.view()}, now);
  }
  CopyVictims(explained->second, "incident = ?2", own->id);
  Sql("DELETE FROM incidents WHERE id = ?").Run(own->id);
}

void IncidentTable::Write(const Episode& episode, WallTime now) {
  const Record& record = episode.object.record;
  const Key key{kinds_.IdOf(episode.object.origin->kind), record.key().ns, record.shown_name(),
                record.header().uid};
  if (episode.relabelled) {
    Sql(Cat("UPDATE changes INDEXED BY changes_by_name SET labels = ?5", kOfName,
            " AND uid = ?4 AND time >= ?6 AND labels <> ?5"))
        .Run(key.kind, key.ns, key.name, key.uid, episode.labels.view(),
             MemoryOf(episode).verdict.since);
  }
  switch (episode.turn) {
    case Episode::Turn::kGoesOn:
      return Follow(key, episode, now);
    case Episode::Turn::kEnds:
      Follow(key, episode, now);
      return Finish(key, episode, now);
    case Episode::Turn::kForgotten:
      Sql("UPDATE affected SET ended = max(started, ?5)" + kOpenOfObject)
          .Run(key.kind, key.ns, key.name, key.uid, episode.time);
      Sql(Cat("DELETE FROM incidents", kOpenOfObject, " AND hidden"))
          .Run(key.kind, key.ns, key.name, key.uid);
      if (const auto own = FindOpen(key))
        Close(own->id, {episode.time, false, kOutOfSightReason}, now);
      return;
    case Episode::Turn::kWithdrawn:
      for (const char* table : {"incidents", "affected"}) {
        Sql(Cat("DELETE FROM ", table, kOpenOfObject)).Run(key.kind, key.ns, key.name, key.uid);
      }
      return;
    case Episode::Turn::kMoves:
      for (const char* table : {"incidents", "affected"}) {
        Sql(Cat("UPDATE OR IGNORE ", table, " SET kind = ?5", kOpenOfObject))
            .Run(kinds_.IdOf(episode.former_origin->kind), key.ns, key.name, key.uid, key.kind);
      }
  }
}

void IncidentTable::WriteSight(const Change& change, std::optional<WallTime> last_wrote,
                               WallTime now) {
  const KindId& source = change.object.kind;
  const Key key{kinds_.IdOf(source)};
  // An empty history must not look like a quiet past, so all earlier time is marked as not
  // recorded.
  if (change.reason == kExporterStartedReason &&
      db_.Integer("SELECT EXISTS (SELECT 1 FROM incidents)") == 0) {
    OpenSight(source, WallTime(), false, "NotRecorded",
              "Nothing is on record from before kube-vitals started.");
  }
  const std::optional<Open> open = FindOpen(key);
  const bool stopped = change.reason == kExporterStoppedReason;
  if (!stopped && change.reason != kSourceStale.name) {
    if (open && change.OnlyWithdraws()) Sql("DELETE FROM incidents WHERE id = ?").Run(open->id);
    if (open) Close(open->id, {change.time, change.time_is_bound, change.reason}, now);
    return;
  }
  if (open) return;
  const bool killed = stopped && change.time_is_bound && last_wrote;
  OpenSight(source, killed ? std::min(*last_wrote, change.time) : change.time,
            change.time_is_bound && !killed, change.reason, change.message);
}

void IncidentTable::OpenSight(const KindId& source, WallTime start, bool start_is_bound,
                              const std::string& reason, const std::string& message) {
  Sql(R"(
    INSERT INTO incidents (kind, key, blind, started, start_is_bound, reason, reasons, message,
                           severity, namespace, name, uid, state)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, '', '', 0, 'unknown')
    ON CONFLICT DO UPDATE SET ended = NULL, written = NULL)")
      .Run(kinds_.IdOf(source), KeyOfIncident(source, "", "", 0, 0, start),
           source != WholeCluster(source.cluster), start, start_is_bound, reason,
           JsonStrings({reason}), message, Name(Severity::kCritical));
}

void IncidentTable::EndBlindness(WallTime time, WallTime now) {
  Sql(R"(
    UPDATE incidents SET ended = max(started, ?1), end_is_bound = 1, end_reason = '', written = ?2
    WHERE name = '' AND namespace = '' AND uid = 0 AND ended IS NULL AND kind IN (
      SELECT id FROM kinds WHERE NOT blind AND (api_group, kind) <> ('', ?3)))")
      .Run(time, now, kEveryKind);
}

StoredIncident ReadIncident(const Columns& row, KindTable& kinds) {
  const auto severity = ParseSeverity(row.Text(7));
  row.Require(severity.has_value());
  return {.object = row.Object(kinds),
          .key = static_cast<uint64_t>(row.Integer(4)),
          .state = row.State(5),
          .reason = row.String(6),
          .severity = severity.value_or(Severity::kWarning),
          .start = row.Time(8),
          .start_is_bound = row.Integer(9) != 0,
          .end = row.TimeOrNone(10),
          .end_is_bound = row.Integer(11) != 0,
          .end_reason = row.String(12),
          .message = row.String(13),
          .reasons = std::string(row.Json(14)),
          .labels = std::string(row.Json(15)),
          .evidence = std::string(row.Json(16)),
          .affected_total = static_cast<size_t>(row.Integer(17))};
}

StoredIncident::Victim ReadVictim(const Columns& row, KindTable& kinds) {
  return {row.Object(kinds), row.State(4),      row.String(5),
          row.Time(6),       row.TimeOrNone(7), std::string(row.Json(8))};
}

}  // namespace vitals::state
