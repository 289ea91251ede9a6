#include "exporter/store/verdict_series.h"

#include <algorithm>
#include <cmath>

#include "exporter/store/label_text.h"
#include "exporter/store/own_families.h"

namespace vitals {
namespace {

const Gauge kHealth{
    "health", "The object's verdict; always 1.", {"group", "kind", "state", "reason"}};
const Gauge kHealthSince{"health_since_timestamp_seconds",
                         "Time at which the verdict began, or was first seen.",
                         {"group", "kind"}};
const Gauge kHealthNow{
    "health_now",
    "What a degraded object shows now, if its verdict is that of an earlier failure; always 1.",
    {"group", "kind", "state", "reason"}};
const Entries kIncidents{"incidents_total",
                         "Times that the object has turned degraded. Absent until the first.",
                         {"group", "kind"}};
const Gauge kDependsOn{
    "depends_on",
    "What an unhealthy object needs, in that namespace or else cluster-scoped; always 1.",
    {"group", "kind", "cause_group", "cause_kind", "cause_name", "cause_namespace"}};
const Gauge kOwnedBy{
    "owned_by",
    "The owner of an unhealthy object, in that namespace or else cluster-scoped; always 1.",
    {"group", "kind", "owner_group", "owner_kind", "owner_name", "owner_namespace"}};
const Gauge kAnswersTo{"answers_to",
                       "A further name by which others depend on an unhealthy object; always 1.",
                       {"group", "kind", "cause_name", "cause_namespace"}};
const Gauge kOperatorReason{"operator_reason",
                            "The reason that its operator gives for an unhealthy object; always 1.",
                            {"group", "kind", "operator_reason"}};

// By Note::Type. The operator's message, which comes after these, is never exported.
constexpr std::array<const Family*, 4> kNoteFamilies{&kDependsOn, &kOwnedBy, &kAnswersTo,
                                                     &kOperatorReason};
static_assert(static_cast<size_t>(Note::Type::kOperatorMessage) == kNoteFamilies.size());

void AppendNote(std::string& labels, const Note& note) {
  const Reference& other = note.other;
  if (note.type == Note::Type::kOperatorReason) {
    return AppendLabel(labels, "operator_reason", other.name);
  }
  const bool owner = note.type == Note::Type::kOwnedBy;
  if (note.type != Note::Type::kAnswersTo) {
    AppendLabel(labels, owner ? "owner_group" : "cause_group", other.group);
    AppendLabel(labels, owner ? "owner_kind" : "cause_kind", other.kind);
  }
  AppendLabel(labels, owner ? "owner_name" : "cause_name", other.name);
  AppendLabel(labels, owner ? "owner_namespace" : "cause_namespace", other.ns);
}

void AppendVerdict(std::string& labels, Health state, std::string_view reason) {
  AppendLabel(labels, "reason", reason);
  AppendLabel(labels, "state", Name(state));
}

std::string_view IdentityOf(const Record& record) { return record.Text(record.header().identity); }

}  // namespace

const Families& VerdictFamilies() {
  static const Families kAll = Families::Of(kHealth, kHealthSince, kHealthNow, kIncidents,
                                            kDependsOn, kOwnedBy, kAnswersTo, kOperatorReason);
  return kAll;
}

struct VerdictSeries::Walk {
  const Snapshot::Source& source;
  const Snapshot::Part& part;
  const Table::Page& page;
  SeriesSink& sink;

  // Visits the marked records, each with the labels of its kind.
  template <typename Visitor>
  void ForEach(const Marks& marks, Visitor visit) const {
    if (marks.none()) return;
    const std::string kind = KindLabels(source);
    for (size_t i = 0; i < page.records.size(); ++i) {
      if (marks[i]) visit(kind, page.records[i]);
    }
  }
};

void VerdictSeries::Write(const Family& family, const Snapshot::Source& source,
                          const Snapshot::Part& part, const Table::Page& page, SeriesSink& sink) {
  const Walk walk{source, part, page, sink};
  if (&family == &kHealth) return WriteHealth(walk);
  if (&family == &kHealthSince) return WriteSince(walk);
  if (&family == &kHealthNow) return WriteNow(walk);
  if (&family == &kIncidents) return WriteIncidents(walk);
  WriteNotes(walk, static_cast<Note::Type>(std::ranges::find(kNoteFamilies, &family) -
                                           kNoteFamilies.begin()));
}

const VerdictSeries::Rare& VerdictSeries::RareOf(const Walk& walk) {
  const auto [known, is_new] = rare_.try_emplace(&walk.page);
  Rare& rare = known->second;
  if (!is_new) return rare;
  walk.page.ForEach([&](const Record& record) {
    const auto verdict = snapshot_.VerdictOf(walk.part, record);
    if (!verdict) return;
    const auto index = static_cast<size_t>(&record - walk.page.records.data());
    if (verdict->incidents > 0) {
      rare.incidents[index] = true;
      rare.now[index] = verdict->failure != nullptr && verdict->failure != verdict->seen;
    }
    for (std::string_view notes = record.notes(); !notes.empty() && verdict->Explicable();) {
      const auto type = static_cast<size_t>(TakeNote(notes).type);
      if (type < rare.notes.size()) rare.notes[type][index] = true;
    }
  });
  return rare;
}

void VerdictSeries::WriteHealth(const Walk& walk) {
  const std::string kind = KindLabels(walk.source);
  std::string labels;
  std::string routing;
  // Neighbours mostly have the same verdict, which is then spelled once.
  std::pair<Health, std::string_view> last;
  std::string spelled;
  walk.page.ForEach([&](const Record& record) {
    const auto verdict = snapshot_.VerdictOf(walk.part, record);
    if (!verdict) return;
    if (const std::pair next(verdict->state, verdict->reason); spelled.empty() || next != last) {
      last = next;
      spelled.clear();
      AppendVerdict(spelled, verdict->state, verdict->reason);
    }
    const std::string_view routed = routing_.LabelsOf(walk.source, record, routing);
    const std::string_view before = routed.empty() ? kind : labels.assign(kind).append(routed);
    walk.sink.Add({before, IdentityOf(record), spelled}, 1);
  });
}

void VerdictSeries::WriteSince(const Walk& walk) {
  const std::string kind = KindLabels(walk.source);
  walk.page.ForEach([&](const Record& record) {
    if (const auto verdict = snapshot_.VerdictOf(walk.part, record)) {
      walk.sink.Add({kind, IdentityOf(record)}, std::floor(UnixSeconds(verdict->since)));
    }
  });
}

void VerdictSeries::WriteNow(const Walk& walk) {
  walk.ForEach(RareOf(walk).now, [&](std::string_view kind, const Record& record) {
    if (const auto verdict = snapshot_.VerdictOf(walk.part, record)) {
      std::string now;
      AppendVerdict(now, verdict->seen->reason->state, verdict->seen->reason->name);
      walk.sink.Add({kind, IdentityOf(record), now}, 1);
    }
  });
}

void VerdictSeries::WriteIncidents(const Walk& walk) {
  walk.ForEach(RareOf(walk).incidents, [&](std::string_view kind, const Record& record) {
    if (const auto verdict = snapshot_.VerdictOf(walk.part, record)) {
      walk.sink.Add({kind, IdentityOf(record)}, verdict->incidents);
    }
  });
}

void VerdictSeries::WriteNotes(const Walk& walk, Note::Type type) {
  const Marks& marks = RareOf(walk).notes.at(static_cast<size_t>(type));
  std::string labels;
  walk.ForEach(marks, [&](std::string_view kind, const Record& record) {
    for (std::string_view notes = record.notes(); !notes.empty();) {
      const Note note = TakeNote(notes);
      if (note.type != type) continue;
      labels.clear();
      AppendNote(labels, note);
      walk.sink.Add({kind, IdentityOf(record), labels}, 1);
    }
  });
}

}  // namespace vitals
