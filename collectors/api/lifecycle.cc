#include "collectors/api/lifecycle.h"

#include <absl/strings/str_format.h>

#include <algorithm>
#include <functional>

#include "collectors/api/conditions.h"
#include "collectors/api/evidence_reasons.h"
#include "collectors/api/trace.h"

namespace vitals {
namespace {

using Finding = Report::Finding;
using Findings = std::vector<Finding>;
using When = Finding::When;

constexpr size_t kLongestList = 256;

// For a pause that a condition reports although the spec does not ask for one.
constexpr Reason kSuspendedPartWay = PartWay(kSuspended);
constexpr Reason kEditNotObserved = WithRole(
    Reason::Role::kUnobserved,
    {Health::kDegraded, "EditNotObserved", "An edit has gone unobserved for `thresholds.progress`.",
     "Edited at least {age} ago, but the operator has observed generation {detail}.",
     "If every edited object of the operator says so, it is down, has lost its leader election or "
     "may not write a status. If only this one does, read its log."});
constexpr Reason kNoStatusYet = SaysNothing(WithoutDeadline(
    {Health::kProgressing, "NoStatus", "No status yet, and younger than `thresholds.progress`.",
     "Created {age} ago; the operator has written no status yet."}));

Finding Held(Duration span, const Reason& reason, Seen seen) {
  return {.when = When::kHeld, .reason = &reason, .seen = std::move(seen), .span = span};
}

// Inserts `verdict` ahead of the findings from index `first` on, except those for which `stands` is
// true.
template <typename Test>
void Overrule(Findings& findings, size_t first, const Findings& verdict, Test stands) {
  const auto from = findings.begin() + static_cast<ptrdiff_t>(first);
  const auto decisive = std::find_if(from, findings.end(), [&](const Finding& finding) {
    return finding.when == When::kNow && !stands(finding);
  });
  // The overruled findings stay in the list, so that their timers keep running.
  findings.insert(std::stable_partition(from, decisive, stands), verdict.begin(), verdict.end());
}

// Resolves kOtherwise and kUndecided findings into kNow ones, and makes sure that some finding
// always holds.
void Flatten(Findings& findings) {
  const auto last_resort = [](const Finding& finding) { return finding.when == When::kOtherwise; };
  if (std::ranges::any_of(findings, last_resort)) {
    std::for_each(std::stable_partition(findings.begin(), findings.end(), std::not_fn(last_resort)),
                  findings.end(), [](Finding& finding) { finding.when = When::kNow; });
  }
  for (size_t i = findings.size(); i-- > 0;) {
    if (findings[i].when != When::kUndecided) continue;
    Findings undecided = {findings[i]};
    undecided.front().when = When::kNow;
    findings.erase(findings.begin() + static_cast<ptrdiff_t>(i));
    Overrule(findings, i, undecided,
             [](const Finding& later) { return later.reason->state == Health::kDegraded; });
  }
  if (std::ranges::count(findings, When::kNow, &Finding::when) == 0) {
    findings.push_back({When::kNow, &kNoStatus});
  }
}

// The latest time in `managedFields`. With `to_spec`, only writes that could have raised the
// generation count.
std::optional<WallTime> LastWrite(const Field& object, bool to_spec) {
  std::optional<WallTime> last;
  for (const Field& entry : object["metadata"]["managedFields"].Items()) {
    if (to_spec && entry["subresource"].TextOr() == "status") continue;
    if (to_spec && entry["fieldsV1"] && !entry["fieldsV1"]["f:spec"]) continue;
    last = std::max(last, entry["time"].AsTime());
  }
  return last;
}

std::optional<WallTime> LastRecordedChange(const Field& object, WallTime horizon) {
  auto last = LastWrite(object, /*to_spec=*/false);
  for (const Condition& condition : CurrentConditions(object["status"]["conditions"], horizon)) {
    last = std::max(last, condition.since);
  }
  return last;
}

// A time since which the object has not changed, and so has been in its present state.
std::optional<WallTime> UnchangedSince(const Lifecycle& lifecycle, const Field& object,
                                       WallTime horizon) {
  const auto last = LastRecordedChange(object, horizon);
  const auto is_phase = [&](const std::string& first) {
    return SameIgnoringCase(first, PhaseOf(object));
  };
  if (last || object["metadata"]["generation"].AsNumber() > 1 ||
      std::ranges::none_of(lifecycle.first_phases, is_phase)) {
    return last;
  }
  return CreationTime(object);
}

// A kind's or rule's own deadline is extended only if the user has raised `thresholds.progress`
// above its default.
Duration Extended(Duration own, const Report& report) {
  const Duration set = report.threshold(kProgress);
  return set > kProgress.by_default ? std::max(own, set) : own;
}

// Puts a deadline ahead of a progressing finding, after which the object is degraded. For NoStatus
// it adds the grace period of a new object.
void AddDeadline(const Lifecycle& lifecycle, const Field& object, Duration progress,
                 Findings::iterator finding, Report& report) {
  Findings& findings = report.findings();
  const Reason& reason = *finding->reason;
  if (&reason == &kNoStatus) {
    const auto created = CreationTime(object);
    if (!created) return;
    *finding = {When::kNow, &kNoStatusYet, {.moment = created}};
    findings.insert(finding, Held(progress, kNoStatus, {.moment = created}));
    return;
  }
  const Duration deadline = reason.deadline ? Extended(*reason.deadline, report) : progress;
  // If an earlier heldFor rule is already counting towards degraded, that is the author's own
  // deadline for this state.
  const bool counting = std::any_of(findings.begin(), finding, [](const Finding& earlier) {
    return earlier.when == When::kHeld && earlier.reason->state == Health::kDegraded &&
           earlier.mark == 0;
  });
  if (reason.state != Health::kProgressing || deadline == kNoDeadline || counting) return;
  const Seen& seen = finding->seen;
  Finding stuck =
      Held(deadline, kDeadlineExceeded,
           {WithDetail(reason.name, seen.detail),
            seen.moment ? seen.moment : UnchangedSince(lifecycle, object, report.horizon())});
  stuck.mark = finding->mark;
  if (lifecycle.deadline_per_reason) stuck.key = reason.name;
  findings.insert(finding, std::move(stuck));
}

Findings UnobservedEdit(const Lifecycle& lifecycle, const Field& object, Duration progress,
                        const Report& report) {
  if (lifecycle.unobserved == nullptr || !report.resource().has_status_subresource ||
      Contains(lifecycle.versions_without_generation, report.resource().version)) {
    return {};
  }
  const double generation = object["metadata"]["generation"].AsNumber().value_or(1);
  const auto observed = ObservedGeneration(object["status"], report.horizon());
  if (!observed || *observed >= generation || !HasStatus(object)) return {};

  auto edited = LastEdit(object);
  if (!edited && generation == 1) edited = CreationTime(object);
  const Seen seen{absl::StrFormat("%.0f of %.0f", *observed, generation), edited};
  return {Held(progress, kEditNotObserved, seen), {When::kNow, lifecycle.unobserved, seen}};
}

// An unobserved edit with no timestamp would always look new to a run that has no memory. So a
// failure that is older than `progress` stays the verdict in spite of the edit.
void KeepOldFailure(Duration progress, Findings& findings) {
  const auto first = std::ranges::find(findings, When::kNow, &Finding::when);
  if (first->reason->state != Health::kDegraded || !first->seen.moment ||
      first->seen.whatever_the_generation ||
      std::ranges::count(findings, &kPastFailure, &Finding::reason) > 0) {
    return;
  }
  Finding old{When::kAfter, first->reason, first->seen, *first->seen.moment + progress};
  old.seen.whatever_the_generation = true;
  findings.insert(first, std::move(old));
}

std::optional<Finding> Suspension(const Field& object, WallTime horizon) {
  for (const char* key : {"suspend", "paused"}) {
    if (ReadStatus(object["spec"][key]) == Condition::Status::kTrue) {
      return Finding{When::kNow, &kSuspended, {Cat("spec.", key, " is true")}};
    }
  }
  const Field conditions = object["status"]["conditions"];
  const auto paused = FindCondition(conditions, "Paused", horizon);
  if (paused && paused->status == Condition::Status::kTrue) {
    return Finding{When::kNow, &kSuspendedPartWay, Describe(*paused)};
  }
  const auto synced = FindCondition(conditions, "Synced", horizon);
  if (synced && synced->status == Condition::Status::kFalse &&
      synced->reason == "ReconcilePaused") {
    return Finding{When::kNow, &kSuspended, Describe(*synced)};
  }
  return std::nullopt;
}

Findings Deletion(const Lifecycle& lifecycle, const Field& object, Report& report) {
  const Field requested = object["metadata"]["deletionTimestamp"];
  if (!requested && (lifecycle.deleting_phase.empty() ||
                     object["status"]["phase"].TextOr() != lifecycle.deleting_phase)) {
    return {};
  }
  Strings finalizers;
  for (const Field& finalizer : object["metadata"]["finalizers"].Plain().Items()) {
    finalizers.emplace_back(finalizer.TextOr());
  }
  const std::string left = finalizers.empty() ? "none" : Join(finalizers, ", ");
  const Duration grace = lifecycle.deletion_grace ? lifecycle.deletion_grace(object, report) : 0s;
  return {Held(grace + report.threshold(kStuckDeletingAfter), kStuckDeleting,
               {Shorten(left, kLongestList), requested.AsTime()}),
          {When::kNow, &kDeleting, {.moment = requested.AsTime()}}};
}

}  // namespace

// Each step overrules the ones before it.
void ApplyLifecycle(const Lifecycle& lifecycle, const Field& noted, Report& report) {
  const Field object = noted.Quiet();
  const Duration progress =
      Extended(lifecycle.progress.value_or(report.threshold(kProgress)), report);
  Findings& findings = report.findings();
  Trace::Begin("Is it on its way for too long, new, or a run that has ended?");
  Flatten(findings);
  // Only the judge's memory can tell which of these findings decides, so each gets a deadline. The
  // loop runs backwards because an insertion shifts the later findings.
  for (auto at = std::ranges::find(findings, When::kNow, &Finding::when) - findings.begin();
       at >= 0; --at) {
    const auto finding = findings.begin() + at;
    if (finding->when == When::kNow || finding->when == When::kIfMarked) {
      AddDeadline(lifecycle, object, progress, finding, report);
    }
  }

  Trace::Begin("Has the operator yet to observe an edit?");
  if (const Findings edit = UnobservedEdit(lifecycle, object, progress, report); !edit.empty()) {
    if (!edit.front().seen.moment) KeepOldFailure(progress, findings);
    Overrule(findings, 0, edit, [](const Finding& f) { return f.seen.whatever_the_generation; });
  }
  Trace::Begin("Is it suspended?");
  // Suspension overrules an unobserved edit, because an operator does not observe the edit that
  // suspends an object.
  if (const auto pause = lifecycle.suspends ? Suspension(object, report.horizon()) : std::nullopt) {
    std::erase_if(findings, [](const Finding& one) { return one.reason == &kEditNotObserved; });
    Overrule(findings, 0, {*pause},
             [](const Finding& finding) { return finding.reason->state == Health::kSuspended; });
  }
  Trace::Begin("Is it being deleted?");
  if (Findings deletion = Deletion(lifecycle, object, report); !deletion.empty()) {
    findings = std::move(deletion);
  }
  ReadIgnoreUntil(object, report);
}

void ReadIgnoreUntil(const Field& object, Report& report) {
  const Field until = object["metadata"]["annotations"][kIgnoreUntil];
  if (!until) return;
  const std::string_view text = Trim(until.Verbatim().TextOr());
  auto time = ParseTime(text);
  if (!time) time = ParseTime(Cat(text, "T23:59:59Z"));
  if (time) return report.IgnoreUntil(*time);
  report.NoteBadIgnoreUntil();
  report.Unreadable(Cat("the annotation ", kIgnoreUntil),
                    "it is no date or time such as 2026-01-31T12:00:00Z, so it sets nothing aside");
}

void FailedRun(std::optional<WallTime> finished, const Reason& reason, Seen seen, Report& report) {
  const Duration span = report.threshold(kFailedRun);
  Seen past{Cat(reason.name), std::nullopt, seen.whatever_the_generation};
  if (finished && *finished <= report.horizon()) {
    past.moment = finished;
    if (!seen.moment) seen.moment = finished;
    report.After(*finished + span, kPastFailure, std::move(past));
  } else {
    report.HeldFor(span, kPastFailure, std::move(past));
  }
  report.Is(reason, std::move(seen));
}

std::vector<const Reason*> CommonReasons() {
  return {&kSourceStale,
          &kObjectRefused,
          &kIgnored,
          &kStuckDeleting,
          &kDeleting,
          &kSuspended,
          &kEditNotObserved,
          &kGenerationBehind,
          &kNoStatusYet,
          &kNoStatus,
          &kDeadlineExceeded,
          &kPastFailure,
          &kFutureHeartbeat,
          &kRuleVersionMismatch,
          &kCollectorFailed,
          &kDependencyMissing,
          &kBackupOverdue,
          &kRunsFailing,
          &kWorkloadUnavailable,
          &kWorkloadDegraded,
          &kWorkloadStarting,
          &kWorkloadAvailable,
          &kOperatorDown,
          &kLeftByOperator,
          &kWebhookDown};
}

std::vector<const Threshold*> CommonThresholds() {
  return {&kProgress,      &kStuckDeletingAfter, &kFailedRun,
          &kWorkloadLimit, &kBackupGrace,        &kClockSkew};
}

// A failing operator may not update status.observedGeneration, and set it only in its conditions.
std::optional<double> ObservedGeneration(const Field& status, WallTime horizon) {
  const auto observed = ReadGeneration(status["observedGeneration"]);
  if (!status["conditions"]) return std::max(observed, GenerationSeenByControllers(status));
  const Trace::Pause pause;  // of the conditions, only their generations matter here
  std::optional<double> of_ready, of_synced, of_any;
  for (const Condition& condition : CurrentConditions(status["conditions"], horizon)) {
    if (pause.trace() != nullptr && condition.observed_generation) {
      pause.trace()->NoteMember(condition.fields, "observedGeneration");
    }
    if (SameIgnoringCase(condition.type, "Ready")) of_ready = condition.observed_generation;
    if (condition.type == "Synced") of_synced = condition.observed_generation;
    of_any = std::max(of_any, condition.observed_generation);
  }
  // Crossplane updates the generation of Synced on each pass, but not that of Ready while it
  // creates a resource.
  return std::max(observed, of_ready ? std::max(of_ready, of_synced) : of_any);
}

std::string_view PhaseOf(const Field& object) {
  const Field status = object["status"];
  const Field phase = status["phase"];
  return (phase ? phase : status["state"]).TextOr();
}

std::optional<WallTime> CreationTime(const Field& object) {
  return object["metadata"]["creationTimestamp"].AsTime();
}

std::optional<WallTime> LastEdit(const Field& object) {
  return LastWrite(object, /*to_spec=*/true);
}

std::optional<WallTime> LastChange(const Field& object, WallTime horizon) {
  const auto last = LastRecordedChange(object.Quiet(), horizon);
  return last ? last : CreationTime(object.Quiet());
}

bool WritesStatus(const Field& managed_fields_entry) {
  if (managed_fields_entry["subresource"].TextOr() == "status") return true;
  // A generated manifest often has an empty status, which the tool that applies it then owns.
  for (Field::Cursor owned(managed_fields_entry["fieldsV1"]["f:status"]); owned.Next();) {
    if (owned.key() != ".") return true;
  }
  return false;
}

std::optional<WallTime> LastStatusWrite(const Field& object, WallTime horizon) {
  std::optional<WallTime> last;
  const auto take = [&](const Field& time) {
    if (const auto at = time.AsTime(); at <= horizon) last = std::max(last, at);
  };
  const Field writes = object["metadata"]["managedFields"];
  for (Field::Cursor write(writes); write.Next();) {
    const Field& entry = write.value();
    if (WritesStatus(entry) && !entry["manager"].TextOr().starts_with("kubectl")) {
      take(entry["time"]);
    }
  }
  if (writes) return last;
  for (Field::Cursor condition(object["status"]["conditions"]); condition.Next();) {
    take(condition.value()["lastTransitionTime"]);
  }
  return last;
}

bool HasStatus(const Field& object) {
  const auto members = object["status"].Members();
  // Some CRDs default observedGeneration to 0 or -1, so that alone was not written by an operator.
  const bool defaulted = members.size() == 1 && members.front().first == "observedGeneration" &&
                         ReadGeneration(members.front().second) == 0;
  return !members.empty() && !defaulted;
}

}  // namespace vitals
