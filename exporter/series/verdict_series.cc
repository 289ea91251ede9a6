#include "exporter/series/verdict_series.h"

#include <algorithm>
#include <cmath>

#include "exporter/collect/label_text.h"
#include "exporter/series/own_families.h"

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

std::string_view IdentityOf(const Row& row) {
  return row.record().Text(row.record().header().identity);
}

void WriteNow(const Row& row, std::string_view kind, SeriesSink& sink) {
  if (row.state != Health::kDegraded || row.judgement().shows_failure) return;
  std::string now;
  AppendVerdict(now, row.Seen().state, row.Seen().name);
  sink.Add({kind, IdentityOf(row), now}, 1);
}

void WriteIncidents(const Row& row, std::string_view kind, SeriesSink& sink) {
  const uint32_t incidents = row.judgement().memory.incidents;
  if (incidents > 0) sink.Add({kind, IdentityOf(row)}, incidents);
}

void WriteNotes(const Row& row, Note::Type type, std::string_view kind, SeriesSink& sink) {
  if (!row.explicable()) return;
  ForEachNote(row.record().notes(), type, [&](const Note& note) {
    std::string labels;
    AppendNote(labels, note);
    sink.Add({kind, IdentityOf(row), labels}, 1);
  });
}

}  // namespace

const Families& VerdictFamilies() {
  static const Families kAll = Families::Of(kHealth, kHealthSince, kHealthNow, kIncidents,
                                            kDependsOn, kOwnedBy, kAnswersTo, kOperatorReason);
  return kAll;
}

// The rows of one page that this shard serves.
struct VerdictSeries::Walk {
  const Snapshot::Source& source;
  const Snapshot::Part& part;
  const Table::Page& page;

  template <typename Visitor>
  void ForEach(Visitor visit) const {
    const auto fetch = [](const Entry& entry) {
      entry.record.Prefetch();
      __builtin_prefetch(entry.judgement.get());
    };
    page.ForEach(fetch, [&](const Entry& entry) {
      if (entry.judgement && entry.record.header().in_shard) visit(Row(source, part, entry));
    });
  }
};

bool VerdictSeries::HasTrouble(const Walk& walk) {
  const auto [known, is_new] = troubled_.try_emplace(&walk.page);
  if (is_new) {
    known->second = std::ranges::any_of(walk.page.entries, [](const Entry& entry) {
      return entry.judgement &&
             (entry.judgement->memory.incidents > 0 || entry.judgement->explicable);
    });
  }
  return known->second;
}

void VerdictSeries::Write(const Family& family, const Snapshot::Source& source,
                          const Snapshot::Part& part, const Table::Page& page, SeriesSink& sink) {
  const Walk walk{source, part, page};
  if (&family != &kHealth && &family != &kHealthSince && !HasTrouble(walk)) return;
  const std::string kind = KindLabels(source);
  if (&family == &kHealth) {
    std::string labels;
    // Neighbours mostly have the same verdict, which is then spelled once.
    std::pair<Health, std::string_view> last;
    std::string spelled;
    walk.ForEach([&](const Row& row) {
      if (const std::pair next(row.state, row.reason); spelled.empty() || next != last) {
        last = next;
        spelled.clear();
        AppendVerdict(spelled, row.state, row.reason);
      }
      const std::string_view before =
          row.labels().empty() ? kind : labels.assign(kind).append(row.labels());
      sink.Add({before, IdentityOf(row), spelled}, 1);
    });
  } else if (&family == &kHealthSince) {
    walk.ForEach([&](const Row& row) {
      sink.Add({kind, IdentityOf(row)}, std::floor(UnixSeconds(row.since)));
    });
  } else if (&family == &kHealthNow) {
    walk.ForEach([&](const Row& row) { WriteNow(row, kind, sink); });
  } else if (&family == &kIncidents) {
    walk.ForEach([&](const Row& row) { WriteIncidents(row, kind, sink); });
  } else {
    const auto type =
        static_cast<Note::Type>(std::ranges::find(kNoteFamilies, &family) - kNoteFamilies.begin());
    walk.ForEach([&](const Row& row) { WriteNotes(row, type, kind, sink); });
  }
}

}  // namespace vitals
