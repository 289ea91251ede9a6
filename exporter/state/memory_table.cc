#include "exporter/state/memory_table.h"

#include <absl/strings/numbers.h>

#include "base/json_object.h"
#include "collectors/api/field.h"
#include "exporter/collect/label_text.h"
#include "exporter/judge/incident.h"
#include "exporter/judge/unseen.h"
#include "exporter/state/columns.h"

namespace vitals::state {
namespace {

// `server` and `selector` are those of Provenance, and `incident` is JSON.
constexpr const char* kMemoryTable = R"(
  CREATE TABLE memory (
    kind INTEGER NOT NULL, uid INTEGER NOT NULL, namespace TEXT NOT NULL, name TEXT NOT NULL,
    state TEXT NOT NULL, reason TEXT NOT NULL, since REAL NOT NULL, since_is_bound INTEGER NOT NULL,
    inside INTEGER NOT NULL, entries INTEGER NOT NULL, incidents INTEGER NOT NULL,
    failure TEXT, failure_moment REAL, last_success REAL NOT NULL,
    phase TEXT NOT NULL, phase_since REAL NOT NULL, holds TEXT NOT NULL,
    server TEXT NOT NULL, selector TEXT NOT NULL, unseen_since REAL, hides_fault INTEGER NOT NULL,
    incident TEXT, marks INTEGER NOT NULL, PRIMARY KEY (kind, namespace, name, uid)) WITHOUT ROWID;
)";
constexpr const char* kColumnsOfFormat1 = "*, '', '', NULL, 0, NULL, 0";

std::string HoldsText(const Memory& memory) {
  std::string text;
  for (const Memory::Hold& hold : memory.holds) {
    text += Cat(hold.key, " ", Exact(hold.since), hold.since_is_bound ? " 1," : " 0,");
  }
  return text;
}

std::forward_list<Memory::Hold> ReadHolds(const Columns& row, int column) {
  std::forward_list<Memory::Hold> holds;
  auto last = holds.before_begin();
  for (const std::string& text : Split(row.Text(column), ',')) {
    Strings parts = Split(text, ' ');
    parts.resize(3);
    Memory::Hold hold{};
    double since = 0;
    row.Require(absl::SimpleAtoi(parts[0], &hold.key) && absl::SimpleAtod(parts[1], &since) &&
                absl::SimpleAtob(parts[2], &hold.since_is_bound));
    hold.since = row.Checked(FromUnixSeconds(since));
    last = holds.insert_after(last, hold);
  }
  return holds;
}

std::string IncidentJson(const Incident& incident) {
  JsonObject labels;
  for (const auto& [name, value] : ParseLabels(incident.labels.view())) labels.Text(name, value);
  Strings openings;
  for (const WallTime opening : incident.openings) openings.push_back(Exact(opening));

  JsonObject json;
  json.Text("reason", incident.reason.view()).Text("severity", Name(incident.severity));
  json.Raw("unobserved", incident.unobserved ? "true" : "false");
  if (!incident.rests_on.empty()) json.Text("restsOn", incident.rests_on.view());
  if (!incident.role.empty()) json.Text("role", incident.role.view());
  json.Raw("wait", Exact(incident.wait)).Raw("labels", labels.Close());
  json.Raw("opened", Exact(incident.opened)).Raw("aloneSince", Exact(incident.alone_since));
  if (incident.ended) json.Raw("ended", Exact(*incident.ended));
  if (const ObjectName* root = incident.root.get()) {
    json.Raw("root", JsonStrings({root->group, root->kind, root->ns, root->name}));
  }
  json.Raw("told", incident.alerted ? "true" : "false").Raw("openings", JsonList(openings));
  return json.Raw("pause", Exact(incident.pause)).Close();
}

Incident ReadIncident(const Columns& row, const Field& json) {
  const auto time = [&](const Field& field) {
    return row.Checked(FromUnixSeconds(field.AsNumber().value_or(INFINITY)));
  };
  const auto severity = ParseSeverity(json["severity"].TextOr());
  row.Require(severity.has_value());
  std::string labels;
  for (const auto& [name, value] : json["labels"].Members()) {
    row.Require(name == CleanLabelName(name));
    AppendLabel(labels, name, value.TextOr());
  }

  Incident incident{.reason = Interned(json["reason"].TextOr()),
                    .severity = severity.value_or(Severity::kWarning),
                    .unobserved = json["unobserved"].AsBool() == true,
                    .role = Interned(json["role"].TextOr()),
                    .wait = time(json["wait"]).time_since_epoch(),
                    .labels = Interned(labels),
                    .opened = time(json["opened"]),
                    .alone_since = time(json["aloneSince"]),
                    .alerted = json["told"].AsBool() == true,
                    .pause = time(json["pause"]).time_since_epoch()};
  incident.rests_on.Set(json["restsOn"].TextOr());
  if (json["ended"]) incident.ended = time(json["ended"]);
  if (const auto root = json["root"].Items(); root.size() == 4) {
    const auto text = [&](size_t index) { return std::string(root[index].TextOr()); };
    incident.root = Shared(ObjectName{text(0), text(1), text(2), text(3)});
  }
  for (const Field& opening : json["openings"].Items()) incident.openings.push_back(time(opening));
  return incident;
}

Memory ReadMemory(const Columns& row, Document& document) {
  Memory memory{.verdict = {row.Word(5), row.Time(6), row.State(4), row.Integer(7) != 0},
                .incidents = static_cast<uint32_t>(row.Integer(10)),
                .entries = static_cast<uint32_t>(row.Integer(9)),
                .inside = row.Integer(8) != 0,
                .marks = static_cast<uint8_t>(row.Integer(22)),
                .hides_fault = row.Integer(20) != 0,
                .last_success = row.Time(13),
                .phase = row.Word(14),
                .phase_since = row.Time(15),
                .holds = ReadHolds(row, 16)};
  const Verdict& verdict = memory.verdict;
  const bool open = verdict.state == Health::kDegraded;
  row.Require(row.IsNull(11) != open);
  if (!open && row.IsNull(21)) return memory;

  // Format 1 stored only an incident's verdict, so the rest is derived from that.
  Incident incident =
      row.IsNull(21) ? OpenIncident(nullptr, {verdict.state, verdict.reason.view()}, verdict.since)
                     : ReadIncident(row, document.Parse(row.Text(21)).value_or(Field()).Quiet());
  row.Require(open != incident.ended.has_value());
  if (open) {
    incident.sentence = row.Text(11);
    incident.moment = row.Time(12);
  }
  memory.incident = Shared(std::move(incident));
  return memory;
}

}  // namespace

void CreateMemoryTable(Sqlite& db) { db.Run(kMemoryTable); }

void MigrateMemoryTable(Sqlite& db) {
  db.Run(Cat("ALTER TABLE memory RENAME TO earlier;", kMemoryTable, "INSERT INTO memory SELECT ",
             kColumnsOfFormat1, " FROM earlier; DROP TABLE earlier"));
}

void ReadMemoryTable(Sqlite& db, int format, KindTable& kinds,
                     const std::function<void(Remembered)>& take) {
  Statement select(db, Cat("SELECT ", format == 1 ? kColumnsOfFormat1 : "*", " FROM memory"));
  Document document;
  Shared<Provenance> origin;
  for (const Columns row(db, select); select.Step();) {
    const KindId& kind = kinds.At(row.Integer(0));
    Judgement judgement{ReadMemory(row, document)};
    if (db.failed()) return;
    origin.Set({kind, row.String(17), row.String(18)});
    take({origin, NameOnly(static_cast<uint64_t>(row.Integer(1)), {row.Text(2), row.Text(3)}),
          Shared(std::move(judgement)), row.TimeOrNone(19)});
  }
}

void WriteMemoryTable(Sqlite& db, KindTable& kinds, std::span<const Remembered> objects) {
  Statement erase(db,
                  "DELETE FROM memory WHERE kind = ? AND uid = ? AND namespace = ? AND name = ?");
  Statement save(db,
                 "REPLACE INTO memory VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                 "?, ?, ?, ?, ?, ?, ?, ?)");
  for (const auto& [origin, record, judgement, unseen_since] : objects) {
    if (db.failed()) return;
    const int64_t kind = kinds.IdOf(origin->kind);
    if (!judgement) {
      erase.Run(kind, record.header().uid, record.key().ns, record.shown_name());
      continue;
    }
    const Memory& m = judgement->memory;
    std::optional<std::string_view> failure;
    std::optional<WallTime> failure_moment;
    if (m.verdict.state == Health::kDegraded) {
      failure = m.incident->sentence;
      failure_moment = m.incident->moment;
    }
    save.Run(kind, record.header().uid, record.key().ns, record.shown_name(), Name(m.verdict.state),
             m.verdict.reason.view(), m.verdict.since, m.verdict.since_is_bound, m.inside,
             m.entries, m.incidents, failure, failure_moment, m.last_success, m.phase.view(),
             m.phase_since, HoldsText(m), origin->server, origin->selector, unseen_since,
             m.hides_fault, m.incident ? std::optional(IncidentJson(*m.incident)) : std::nullopt,
             m.marks);
  }
}

}  // namespace vitals::state
