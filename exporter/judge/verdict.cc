#include "exporter/judge/verdict.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

#include "collectors/api/evidence_reasons.h"
#include "collectors/api/policy.h"
#include "exporter/judge/incident.h"

namespace vitals {
namespace {

using Role = Reason::Role;

bool IsGoodNews(const Reason& seen) {
  return seen.state > Health::kProgressing || seen.role == Role::kAllClear;
}

// A timeout only says that no good news came, so the reason of the failure stays.
bool KeepsReason(const Reason& seen, const Verdict& verdict, const Incident& incident) {
  if (seen.state != Health::kDegraded) return true;
  const bool timeout = seen.role == Role::kTimeout || seen.role == Role::kUnobserved;
  return timeout && seen.name != verdict.reason.view() && seen.severity >= incident.severity &&
         !incident.unobserved;
}

// The result still has its {age} placeholder.
std::string Sentence(const Reason& reason, std::string_view detail) {
  return absl::StrReplaceAll(Piece(reason.sentence), {{"{detail}", Piece(detail)}});
}

// Updates the counter of entries into a state, and the time at which the phase began.
void RememberSamples(const Schema& schema, const Record& record, WallTime now, Memory& memory) {
  for (const Record::Sample& sample : record.samples()) {
    const Family& family = *schema.families[sample.family];
    if (family.type == Family::Type::kEntries) {
      if (sample.value != 0 && !memory.inside) ++memory.entries;
      memory.inside = sample.value != 0;
    } else if (family.type == Family::Type::kSince) {
      const std::string& phase = family.since_of->states[static_cast<size_t>(sample.value)];
      if (phase != memory.phase.view()) memory.phase_since = now;
      memory.phase.Set(phase);
    }
  }
}

// A verdict that began in the future, by a deadline that has not passed, came from a wrong clock.
void WithdrawIfEarly(const Findings& findings, const Sighting& sighting, Ruling& ruling) {
  const Memory& memory = ruling.judgement.memory;
  const auto gave_it = [&](const Finding& finding) {
    return finding.reason->name == memory.verdict.reason.view() && !finding.Holds(sighting.time);
  };
  if (memory.verdict.since <= sighting.now() + kLongestCorrection ||
      std::ranges::none_of(findings.rows, gave_it)) {
    return;
  }
  Withdraw(ruling);
}

// When the finding began to hold, and whether the true start may be earlier.
std::pair<WallTime, bool> StartOf(const Finding& finding, const Verdict& earlier,
                                  const Sighting& sighting) {
  const WallTime now = sighting.now();
  std::optional<WallTime> recorded = finding.moment;
  if (finding.from != Finding::kAlways) recorded = finding.from;
  if (finding.reason == &kIgnored) recorded.reset();  // its times are those of the hidden finding
  WallTime start = recorded.value_or(now);
  // A status that is older than the earlier verdict cannot date the recovery from it, as when only
  // evidence or a rule on another field showed the failure.
  if (!sighting.last_look && start < earlier.since && IsGoodNews(*finding.reason))
    return {now, true};
  // Whatever time the object gives, the earlier verdict is known to have held until the last look.
  if (!earlier.reason.empty() && !finding.from_stands)
    start = std::max(start, sighting.last_look.value_or(earlier.since));
  return {std::min(start, now), recorded ? finding.from_is_bound : sighting.AfterGap()};
}

void EndIncident(WallTime now, Ruling& ruling) {
  ruling.incident->ended = now;
  ruling.incident->sentence.clear();
  ruling.judgement.memory.verdict.state = Health::kHealthy;
}

Reason Capped(Reason reason, const Record& record) {
  reason.severity = std::max(reason.severity, Severity{record.header().max_severity});
  return reason;
}

// The config of an earlier process may have given the reason another severity or wait.
void RefreshAlert(const Schema& schema, const Record& record, const Findings& findings,
                  Incident& incident) {
  const auto found = std::ranges::find_if(findings.rows, [&](const Finding& one) {
    return one.reason->state == Health::kDegraded && one.reason->name == incident.reason.view();
  });
  const Reason* first = found != findings.rows.end()
                            ? found->reason
                            : schema.FindReason(Health::kDegraded, incident.reason.view());
  if (first != nullptr) AlertAs(incident, Capped(*first, record));
}

// Moves the verdict and the incident on to the finding that holds. `seen` is that finding's reason,
// with its severity capped for this object.
void ApplyFinding(const Finding& finding, const Reason& seen, const Sighting& sighting,
                  Ruling& ruling) {
  Memory& memory = ruling.judgement.memory;
  Verdict& verdict = memory.verdict;
  ruling.judgement.shows_failure = false;
  if (verdict.state == Health::kDegraded && IsGoodNews(seen)) EndIncident(sighting.now(), ruling);

  if (verdict.state == Health::kDegraded) {
    if (KeepsReason(seen, verdict, *ruling.incident)) return;
    NoteFailure(*ruling.incident, seen, sighting.now());
  } else if (verdict.state != seen.state || verdict.reason.view() != seen.name) {
    std::tie(verdict.since, verdict.since_is_bound) = StartOf(finding, verdict, sighting);
    if (seen.state == Health::kDegraded) {
      const Incident* last = ruling.incident ? &*ruling.incident : memory.incident.get();
      ruling.incident = OpenIncident(last, seen, sighting.now());
      ++memory.incidents;
    }
  }
  verdict.state = seen.state;
  verdict.reason.Set(seen.name);
  if (seen.state != Health::kDegraded) return;
  ruling.incident->sentence = Sentence(seen, finding.detail);
  ruling.incident->moment = finding.moment.value_or(verdict.since);
  ruling.judgement.shows_failure = true;
}

// A restart loses the last good version of a broken policy. If no rule that is left can give the
// incident's reason, good news from those rules says nothing about the fault.
bool CannotConfirmRecovery(const Schema& schema, const Verdict& verdict, const Reason& seen) {
  return schema.lacks_policy && verdict.state == Health::kDegraded && IsGoodNews(seen) &&
         seen.state != Health::kSuspended &&
         schema.FindReason(Health::kDegraded, verdict.reason.view()) == nullptr;
}

// Makes the Ignored finding, whose message quotes the finding that it hides.
Finding IgnoredFinding(const Finding& hidden, WallTime until, Findings& findings) {
  const Reason& reason = *hidden.reason;
  const std::string end =
      until == WallTime::max() ? "its maintenance flag is cleared" : FormatTime(until);
  return {&kIgnored,
          findings.Keep(Cat(end, ", and otherwise ", Name(reason.state), " (", reason.name,
                            "): ", Sentence(reason, hidden.detail))),
          hidden.moment};
}

Finding SeenFinding(const Entry& entry) {
  const Particulars* own = entry.judgement->particulars.get();
  if (own != nullptr && own->reason != nullptr) return {own->reason, own->detail, own->moment};
  return Finding::Stored(entry.record, entry.judgement->seen);
}

}  // namespace

Ruling::Ruling(const Judgement& earlier)
    : judgement{earlier.memory, earlier.labels, earlier.particulars} {
  if (earlier.memory.verdict.state == Health::kDegraded) incident = *earlier.memory.incident;
}

Judgement Ruling::Finish() && {
  if (incident) judgement.memory.incident.Set(std::move(*incident));
  if (particulars == Particulars()) {
    judgement.particulars = {};
  } else {
    judgement.particulars.Set(std::move(particulars));
  }
  return std::move(judgement);
}

void Advance(const Schema& schema, const Record& record, Findings& findings,
             const Sighting& sighting, WallTime ignored_until, Ruling& ruling) {
  Judgement& judgement = ruling.judgement;
  Memory& memory = judgement.memory;
  const WallTime now = sighting.now();
  RememberSamples(schema, record, now, memory);
  memory.marks |= record.header().marks;
  memory.holds = std::move(findings.holds);
  WithdrawIfEarly(findings, sighting, ruling);

  if (const WallTime success = record.header().last_success;
      success != WallTime() && success != std::exchange(memory.last_success, success)) {
    if (ruling.incident) EndIncident(now, ruling);
    memory.hides_fault = false;
  }
  if (memory.verdict.state == Health::kDegraded) {
    Incident& incident = *ruling.incident;
    if (!sighting.last_look) RefreshAlert(schema, record, findings, incident);
    // A root alerts for other objects too, so its own maxSeverity must not lower the incident's.
    if (!judgement.particulars || judgement.particulars->affected == 0) {
      incident.severity = std::max(incident.severity, Severity{record.header().max_severity});
    }
  }

  Finding finding = findings.Decisive();
  ruling.due = findings.NextDue();
  if (CannotConfirmRecovery(schema, memory.verdict, *finding.reason)) finding = {&kPolicyNotInUse};
  const bool ignored = ignored_until > now;
  memory.hides_fault = ignored && !IsGoodNews(*finding.reason) &&
                       (memory.hides_fault || memory.verdict.state == Health::kDegraded ||
                        finding.reason->state == Health::kDegraded);
  if (ignored) {
    finding = IgnoredFinding(finding, ignored_until, findings);
    ruling.due.Add({.deadline = ignored_until});
  }
  ApplyFinding(finding, Capped(*finding.reason, record), sighting, ruling);

  const Reason& seen = *finding.reason;
  judgement.seen = finding.row.value_or(0);
  if (!finding.row) ruling.particulars = {&seen, std::string(finding.detail), finding.moment};
  ruling.particulars.remark = std::move(findings.remark);
  ruling.particulars.beat = findings.beat;
  judgement.not_reported = seen.state == kNotReported.state && seen.name == kNotReported.name;
  judgement.hidden = &seen == &kNoLongerDown;
  judgement.silent = std::ranges::any_of(findings.rows, [&](const Finding& one) {
    return one.reason->role == Role::kSilence && one.Holds(sighting.time);
  });
  judgement.explicable =
      memory.verdict.state == Health::kDegraded || memory.hides_fault ||
      (seen.state <= Health::kProgressing && !finding.heartbeat && !judgement.not_reported);
}

bool IsHidden(const Memory& memory) { return memory.verdict.reason.view() == kNoLongerDown.name; }

void Withdraw(Ruling& ruling) {
  Memory& memory = ruling.judgement.memory;
  ruling.withdrawn = memory.verdict.since;
  if (memory.verdict.state == Health::kDegraded) {
    --memory.incidents;
    memory.incident = {};
    ruling.incident.reset();
  }
  memory.verdict = {};
}

std::string FillAge(std::string_view sentence, WallTime moment, WallTime now) {
  return absl::StrReplaceAll(Piece(sentence),
                             {{"{age}", FormatDuration(std::max(now - moment, Duration()))}});
}

const Reason& SeenReason(const Entry& entry) { return *SeenFinding(entry).reason; }

std::string Message(const Entry& entry, WallTime now) {
  const Judgement& judgement = *entry.judgement;
  const Finding seen = SeenFinding(entry);
  const Memory& memory = judgement.memory;
  std::string message =
      FillAge(Sentence(*seen.reason, seen.detail), seen.moment.value_or(memory.verdict.since), now);
  if (judgement.particulars) message += judgement.particulars->remark;
  if (memory.verdict.state != Health::kDegraded || judgement.shows_failure) return message;
  return Cat(FillAge(memory.incident->sentence, memory.incident->moment, now), " Now ",
             seen.reason->name, ": ", message);
}

}  // namespace vitals
