#include "exporter/series/incident_series.h"

#include <algorithm>
#include <cmath>

#include "exporter/collect/label_text.h"
#include "exporter/judge/incident.h"
#include "exporter/judge/verdict.h"

namespace vitals {
namespace {

using Add = TroubleFamily::Add;

// Makes label text, without the labels whose values are empty.
std::string Spell(std::initializer_list<std::pair<std::string_view, std::string_view>> labels) {
  std::string text;
  for (const auto& [name, value] : labels) {
    if (!value.empty()) AppendLabel(text, name, value);
  }
  return text;
}

std::string AlertLabels(const Incident& incident) {
  const std::string_view role = incident.unobserved ? "unobserved" : incident.role.view();
  return Spell(
      {{"reason", incident.reason.view()}, {"role", role}, {"severity", Name(incident.severity)}});
}

// Where replicas disagree, the alert rules take the lowest rank: the most severe incident, and then
// the one that was opened first.
double Rank(Severity severity, bool unobserved, WallTime opened) {
  constexpr double kTier = 1e10;  // more than any Unix time
  return (1 + 2 * static_cast<int>(severity) + (unobserved ? 1 : 0)) * kTier +
         std::floor(UnixSeconds(opened));
}

size_t FlapsOf(const Row& row) {
  const Incident* last = row.judgement().memory.incident.get();
  return last != nullptr && row.state != Health::kSuspended ? Flaps(*last, row.part->now) : 0;
}

void WriteIncident(const Row& row, Add add) {
  const Incident* incident = row.incident();
  if (incident == nullptr || !incident->Alerts()) return;
  add(Cat(row.labels(), AlertLabels(*incident)), static_cast<double>(row.affected()));
}

void WriteRanks(const Row& row, Add add) {
  // An end is exported for long enough to be scraped. Any longer, and it could outvote a replica
  // that has seen a new failure.
  constexpr Duration kEndIsNews = 5min;
  const Incident* last = row.judgement().memory.incident.get();
  if (last == nullptr) return;
  if (!last->ended) {
    add(last->Alerts() ? AlertLabels(*last) : Spell({{"role", "explained"}}),
        Rank(last->severity, last->unobserved, last->opened));
  } else if (row.state <= Health::kProgressing && row.part->now < *last->ended + kEndIsNews) {
    add(Spell({{"role", "ended"}}), 0);
  }
  if (FlapsOf(row) == 0) return;
  add(Spell({{"reason", "Flapping"}, {"role", "flapping"}, {"severity", Name(last->severity)}}),
      Rank(last->severity, false, last->openings.front()));
}

void WriteFlaps(const Row& row, Add add) {
  if (const size_t flaps = FlapsOf(row)) add("", static_cast<double>(flaps));
}

void WriteRoot(const Row& row, Add add) {
  const ObjectName* root = row.root();
  if (root == nullptr) return;
  add(Spell({{"root", RootLabel(*root)}}), 1);
}

// Alerts quote this label. It has no free text, and no age that would keep changing the series.
void WriteEvidence(const Row& row, Add add) {
  constexpr size_t kMostShown = 4;
  const Incident* incident = row.incident();
  if (incident == nullptr || !incident->Alerts() || incident->severity == Severity::kInfo) return;
  if (row.source->only_evidence) return add(Spell({{"evidence", row.Message()}}), 1);
  Strings lines;
  for (const Evidence& one : row.evidence()) {
    const std::string about = one.kind == "Event" ? "" : Cat(one.name, " ");
    std::string words = Cat(one.kind, " ", about, WithDetail(one.reason, one.detail));
    if (!Contains(lines, words)) lines.push_back(std::move(words));
  }
  if (!lines.empty()) add(Spell({{"evidence", Cat(JoinFirst(lines, kMostShown), ".")}}), 1);
}

void WriteDoubt(const Row& row, Add add) {
  const Reason& seen = SeenReason(*row.entry);
  const bool unknown = row.state == Health::kUnknown && !row.not_reported;
  const bool silent =
      seen.role == Reason::Role::kSilence || (row.incident() != nullptr && row.judgement().silent);
  if (unknown && row.root() != nullptr) return add(Spell({{"role", "explained"}}), 1);
  if (silent) {
    const auto alone = [](const Schema::Step& step) { return step.kind->writes_own_status; };
    const bool dead = std::ranges::any_of(row.part->schema->steps, alone);
    return add(Spell({{"role", dead ? "dead" : "silent"}}), 1);
  }
  if (!unknown || row.out_of_sight) return;
  add(Spell({{"reason", row.reason}, {"role", &seen == &kNoStatus ? "unobserved" : "unclear"}}), 1);
}

void WriteNow(const Row& row, Add add) {
  if (row.state != Health::kDegraded || row.judgement().shows_failure) return;
  add(Spell({{"reason", row.Seen().name}, {"state", Name(row.Seen().state)}}), 1);
}

void WriteCount(const Row& row, Add add) {
  if (const uint32_t incidents = row.judgement().memory.incidents) add("", incidents);
}

void WriteOperatorReason(const Row& row, Add add) {
  const std::string_view reason = row.OperatorSays(Note::Type::kOperatorReason);
  if (!reason.empty()) add(Spell({{"operator_reason", reason}}), 1);
}

}  // namespace

std::string RootLabel(const ObjectName& root) {
  return Cat(root.group, "/", root.kind, "/", root.ns, "/", root.name);
}

std::span<const TroubleFamily> TroubleFamilies() {
  static const TroubleFamily kAll[] = {
      {Gauge{"health_now",
             "What a degraded object shows now, if its verdict is that of an earlier failure; "
             "always 1.",
             {"group", "kind", "state", "reason"}},
       WriteNow},
      {Gauge{"health_doubt",
             "An object whose status proves nothing; always 1. The role is silent or dead if its "
             "operator's or its own heartbeat has stopped, and else explained, unobserved or "
             "unclear.",
             {"group", "kind", "reason", "role"}},
       WriteDoubt},
      {Gauge{"incident",
             "An open incident that no other explains, with its first reason and the routing "
             "labels. The value is the number of objects that it affects.",
             {"group", "kind", "reason", "role", "severity"}},
       WriteIncident},
      {Gauge{"incident_rank",
             "Whose account of an incident the alert rules believe: the lowest. It grows with the "
             "start, and falls with the severity.",
             {"group", "kind", "reason", "role", "severity"}},
       WriteRanks},
      {Gauge{"incident_flaps",
             "Incidents in the last 30 minutes, while they keep coming and none has its own alert.",
             {"group", "kind"}},
       WriteFlaps},
      {Entries{"incidents_total",
               "Times that the object has turned degraded. Absent until the first.",
               {"group", "kind"}},
       WriteCount},
      {Gauge{"root",
             "The root cause that explains an object, as GROUP/KIND/NAMESPACE/NAME; always 1.",
             {"group", "kind", "root"}},
       WriteRoot},
      {Gauge{
           "evidence",
           "What pods, workloads and Events say of an incident that alerts, in one line; always 1.",
           {"group", "kind", "evidence"}},
       WriteEvidence},
      {Gauge{"operator_reason",
             "The reason that its operator gives for an unhealthy object; always 1.",
             {"group", "kind", "operator_reason"}},
       WriteOperatorReason}};
  return kAll;
}

}  // namespace vitals
