#include "collectors/conventions/verdict.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include <algorithm>

#include "collectors/api/lifecycle.h"
#include "collectors/api/plain_text.h"

namespace vitals::conventions {
namespace {

using M = Meaning;

constexpr Reason kStalled =
    Final({Health::kDegraded, "Stalled", "Stalled is True.", "{detail}.",
           "The operator has given up until something changes. Mend what the "
           "Stalled condition's message names."});
constexpr Reason kDegraded{Health::kDegraded, "Degraded", "Degraded is True.", "{detail}.",
                           "Read the Degraded condition's message, then the object's events."};
constexpr Reason kFailed{Health::kDegraded, "Failed", "Failed is True.", "{detail}.",
                         "Read the Failed condition's message, then the operator's log."};
constexpr Reason kNotReady{
    Health::kDegraded, "NotReady",
    "Ready, Available or Healthy names a failure; or it or a flag such as "
    "`status.ready` is false, and nothing says that it is on its way.",
    "{detail}.",
    "Read the condition's message and the object's events. If the operator says this during each "
    "routine change, give the kind a health rule with `heldFor`."};
constexpr Reason kNotSynced{Health::kDegraded, "NotSynced", "The same, of Synced.", "{detail}.",
                            "The spec has not been applied, so what runs may be older. The Synced "
                            "condition's message says why."};
constexpr Reason kPhaseFailed{
    Health::kDegraded, "PhaseFailed", "A phase is one such as Failed or Unavailable.",
    "The phase is {detail}.", "Read the object's status and events, then the operator's log."};
constexpr Reason kConditionFailed{
    Health::kDegraded, "ConditionFailed",
    "Another condition names a failure, or one such as Accepted or Valid is False.", "{detail}.",
    "Read that condition's message. If it is no fault for this kind, give the kind a health rule."};
constexpr Reason kErrorReported{
    Health::kDegraded, "ErrorReported", "A field such as `status.error` is set.", "{detail}.",
    "Read that field. If the operator leaves old errors there, give the kind a health rule."};
constexpr Reason kPhasePaused{Health::kSuspended, "PhasePaused",
                              "A phase is one such as Paused or Stopped.",
                              "The phase is {detail}."};
constexpr Reason kPaused{Health::kSuspended, "Paused",
                         "A condition or flag says that it is paused or stopped.", "{detail}."};
// A pause that the spec does not ask for is a step of the operator's work.
constexpr Reason kPhasePausedPartWay = PartWay(kPhasePaused);
constexpr Reason kPausedPartWay = PartWay(kPaused);
constexpr Reason kRunInProgress{
    Health::kProgressing,
    "RunInProgress",
    "Succeeded is Unknown while it runs, or it has active pods as a Job does. It may take 12h.",
    "{detail}.",
    "",
    12h};
constexpr Reason kReconciling{Health::kProgressing, "Reconciling",
                              "A condition's type or reason says that it is on its way. If Synced "
                              "is True, it may take 45m.",
                              "{detail}."};
// The operator has done its part, and waits for something outside, such as a cloud.
constexpr Reason kProvisioning = [] {
  Reason reason = kReconciling;
  reason.deadline = std::optional<Duration>(45min);
  return reason;
}();
constexpr Reason kPhasePending{Health::kProgressing, "PhasePending",
                               "A phase is one such as Pending or Provisioning.",
                               "The phase is {detail}."};
constexpr Reason kNotReadyYet = WithoutDeadline(
    {Health::kProgressing, "NotReadyYet",
     "It says only that it is not ready, and is younger than `thresholds.progress`.",
     "Created {age} ago: {detail}."});
constexpr Reason kReadinessUnknown{
    Health::kUnknown, "ReadinessUnknown",
    "A condition such as Ready is Unknown, with no word on why.", "{detail}.",
    "The operator cannot tell either. Check that it reaches what it manages."};
constexpr Reason kConditionUnmet{
    Health::kProgressing, "ConditionUnmet",
    "A condition such as PodsReady is False, and no Ready condition is True.", "{detail}."};
constexpr Reason kTooFewReplicas{Health::kProgressing, "TooFewReplicas",
                                 "Fewer replicas are ready, or updated, than are wanted.",
                                 "{detail}."};
constexpr Reason kRolloutHeld =
    PartWay({Health::kSuspended, "RolloutHeld",
             "`spec.updateStrategy` is paused, or has stopped at its partition.",
             "The rollout is held: {detail}."});
constexpr Reason kReady{Health::kHealthy, "Ready",
                        "Ready, Available or Healthy, or a flag such as `status.ready`, is true.",
                        "{detail}."};
constexpr Reason kPhaseReady{Health::kHealthy, "PhaseReady",
                             "A phase is one such as Running or Succeeded.",
                             "The phase is {detail}."};
// An unknown phase may be this operator's word for healthy. No better news would ever come, so it
// ends an incident.
constexpr Reason kStrangePhase = AllClear(kUnknownPhase);
constexpr Reason kConditionsMet{
    Health::kHealthy, "ConditionsMet",
    "A condition such as Accepted is True, or one such as Degraded is False.", "{detail}."};
constexpr Reason kReplicasReady{Health::kHealthy, "ReplicasReady",
                                "As many replicas are ready as are wanted.", "{detail}."};
constexpr Reason kScaledToZero{Health::kSuspended, "ScaledToZero", "No replicas are wanted.",
                               "No replicas are wanted."};
constexpr Reason kNoEvidence = SaysNothing(AllClear(
    {Health::kUnknown, "NoEvidence", "The status has no well-known condition and no phase.",
     "Its status has no well-known condition and no phase.",
     "Give the kind a health rule. `kube-vitals explain` shows what was read."}));

const Reason& ReasonFor(Meaning meaning) {
  // clang-format off
  switch (meaning) {
    case M::kStalled: return kStalled;
    case M::kDegraded: return kDegraded;
    case M::kFailed: return kFailed;
    case M::kReadinessFailed: case M::kNotReady: case M::kFlagFalse: return kNotReady;
    case M::kSyncFailed: case M::kNotSynced: return kNotSynced;
    case M::kPhaseFailed: case M::kPhaseLacking: return kPhaseFailed;
    case M::kConditionFailed: case M::kRefused: return kConditionFailed;
    case M::kError: case M::kLastError: return kErrorReported;
    case M::kPhasePaused: return kPhasePaused;
    case M::kPaused: case M::kPartPaused: return kPaused;
    case M::kRunning: return kRunInProgress;
    case M::kWaiting: case M::kWorking: case M::kReconciling: case M::kMaybeWorking:
      return kReconciling;
    case M::kPhaseBusy: case M::kPartBusy: case M::kPartLacking: return kPhasePending;
    case M::kReadinessUnknown: return kReadinessUnknown;
    case M::kPartUnmet: return kConditionUnmet;
    case M::kTooFewReplicas: return kTooFewReplicas;
    case M::kRolloutHeld: return kRolloutHeld;
    case M::kReady: case M::kFlagTrue: return kReady;
    case M::kPhaseGood: case M::kPartGood: return kPhaseReady;
    case M::kPhaseUnknown: return kUnknownPhase;
    case M::kPhaseStrange: return kStrangePhase;
    case M::kConditionMet: case M::kNoFault: return kConditionsMet;
    case M::kEnoughReplicas: return kReplicasReady;
    case M::kScaledToZero: return kScaledToZero;
  }
  // clang-format on
  return kNoEvidence;
}

// Returns the same reason with the severity info, since whoever started a run sees it fail.
const Reason& OfRun(const Reason& failure) {
  static constexpr std::array kOfRuns = {
      Info(kStalled),   Info(kDegraded),    Info(kFailed),          Info(kNotReady),
      Info(kNotSynced), Info(kPhaseFailed), Info(kConditionFailed), Info(kErrorReported)};
  const auto* found = std::ranges::find(kOfRuns, failure.name, &Reason::name);
  return found != kOfRuns.end() ? *found : failure;
}

// Whether a health rule has already found a fault of severity info. A guess must not override that
// with a warning.
bool KnownToBeSlight(const Report& report) {
  const auto first =
      std::ranges::find(report.findings(), Report::Finding::When::kNow, &Report::Finding::when);
  return first != report.findings().end() && first->reason->severity == Severity::kInfo;
}

std::optional<Meaning> Deciding(const Evidence& evidence) {
  const auto first = evidence.First();
  // A failure shows that the object is not merely on its way. A False Ready or Synced is then the
  // clearest way to report it.
  if (first > M::kReadinessFailed && first <= M::kError) {
    if (evidence[M::kNotReady]) return M::kNotReady;
    if (first > M::kSyncFailed && evidence[M::kNotSynced]) return M::kNotSynced;
  }
  return first;
}

std::string Path(Place place) {
  return Cat("status.", PlainText(place.parent), place.parent.empty() ? "" : ".",
             PlainText(place.key));
}

struct Describer {
  std::string operator()(const ConditionSign& sign) const {
    std::string said = Describe(sign.condition).detail;
    return sign.parent.empty() ? said : Cat(said, " in ", Path({"", sign.parent}));
  }
  // If the phase is free text, only the vocabulary's word that decided is quoted.
  std::string operator()(const PhaseSign& sign) const {
    const bool usual = sign.place.parent.empty() ? IsOneOf(sign.place.key, "phase state")
                                                 : sign.place.parent == "health";
    // Under another key, such as `oauthState`, a word with digits may be a token.
    const bool shown =
        IsPlainWord(sign.text) && (usual || std::ranges::none_of(sign.text, absl::ascii_isdigit));
    const Reading& reading = sign.reading;
    const std::string said = shown ? Cat(sign.text)
                                   : Cat(kFreeText, reading.negated ? "not " : "", reading.word,
                                         reading.word.empty() ? "" : kFreeText);
    return usual ? said : Cat(said, " (", Path(sign.place), ")");
  }
  std::string operator()(const FieldSign& sign) const {
    return sign.place.key.empty() ? Cat(sign.is) : Cat(Path(sign.place), " is ", sign.is);
  }
  std::string operator()(const CountSign& sign) const {
    return absl::StrFormat("%.0f of %.0f replicas are %s", sign.have, sign.want, Piece(sign.are));
  }
};

std::optional<WallTime> FirstTime(const Field& map, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const auto time = map[key].AsTime()) return time;
  }
  return std::nullopt;
}

// Returns when the run ended, or nothing if the object is not a run and so can still be mended.
std::optional<WallTime> EndOfRun(const Field& status, const Evidence& evidence, const Sign& sign) {
  if (evidence.readiness != nullptr || evidence.First(M::kPhasePaused, M::kWorking) ||
      evidence[M::kTooFewReplicas] || evidence[M::kEnoughReplicas] || status["nextScheduleTime"] ||
      status["lastScheduleTime"]) {
    return std::nullopt;
  }
  const auto ended = FirstTime(status, {"completionTime", "completionTimestamp", "completedAt",
                                        "finishedAt", "finishTime", "endTime", "stoppedAt"});
  if (ended) return ended;
  // A Job that fails has no completionTime.
  const auto* said = std::get_if<ConditionSign>(&sign.source);
  const bool outcome = said != nullptr && IsOneOf(said->condition.type, "Failed Succeeded");
  return outcome && status["startTime"] ? sign.since : std::nullopt;
}

// Whether the value holds only zero values, as an empty Go struct does when it is serialised.
bool IsBlank(const Field& value, int depth) {
  for (Field::Cursor member(value); member.Next();) {
    if (depth == 0 || !IsBlank(member.value(), depth - 1)) return false;
  }
  return value.TextOr().empty() && value.AsNumber().value_or(0) == 0 && value.AsBool() != true;
}

// Whether the object has data but neither spec nor status, like a report or a role. No operator
// will write to it.
bool IsOnlyData(const Field& object) {
  if (object["spec"] || object["status"]) return false;
  return std::ranges::any_of(object.Members(), [](const auto& member) {
    return !IsOneOf(member.first, "apiVersion kind metadata spec status");
  });
}

// When the object began progressing. The time at which it became unready is preferred to that of
// the deciding sign.
std::optional<WallTime> StartOfProgress(const Field& status, const Evidence& evidence,
                                        Meaning meaning) {
  const auto unready = evidence.First(M::kNotReady, M::kRefused);
  if (unready && meaning != M::kRunning && evidence[*unready]->since) {
    return evidence[*unready]->since;
  }
  if (meaning != M::kPhaseBusy) return evidence[meaning]->since;
  return FirstTime(status, {"lastPhaseTransitionTime", "lastTransitionTime"});
}

// The end of the time in which a new object may be not ready; nothing once that has passed.
std::optional<WallTime> EndOfGrace(const Field& object, const Report& report) {
  const auto created = CreationTime(object);
  if (!created || *created > report.horizon()) return std::nullopt;
  const WallTime end = *created + report.threshold(kProgress);
  return end + report.threshold(kClockSkew) > report.horizon() ? std::optional(end) : std::nullopt;
}

bool IsSynced(const Field& status, const Report& report) {
  const auto synced = FindCondition(status["conditions"].Quiet(), "Synced", report.horizon());
  return synced && synced->status == Condition::Status::kTrue;
}

bool PausedUnasked(const Field& spec, const Sign& sign, const Seen& seen) {
  // The detail leaves out a reason that is a sentence.
  const auto* said = std::get_if<ConditionSign>(&sign.source);
  return Lower(Cat(seen.detail, said != nullptr ? said->condition.reason : "")).find("pause") !=
             std::string::npos &&
         ReadStatus(spec["paused"]) != Condition::Status::kTrue &&
         ReadStatus(spec["suspend"]) != Condition::Status::kTrue;
}

}  // namespace

void Judge(const Field& object, const Evidence& evidence, Report& report) {
  const Field status = object["status"];
  const auto meaning = Deciding(evidence);
  report.Mark(evidence.marks);
  if (KnownToBeSlight(report)) return;
  for (const auto& omitted : {evidence.omitted_flag, evidence.omitted_count}) {
    if (!omitted) continue;
    const Reason& reason = ReasonFor(omitted->meaning);
    // An omitted field ranks where the field itself would, but never above a failure.
    if (meaning && (meaning <= omitted->meaning || ReasonFor(*meaning).state == Health::kDegraded))
      continue;
    // A phase such as Running does not say that any pod is ready.
    const bool in_doubt =
        omitted->meaning == M::kTooFewReplicas && meaning == M::kPhaseGood && !evidence.Ready();
    report.IfMarked(omitted->mark | (in_doubt ? kShouldCountReady : 0), reason,
                    {std::visit(Describer(), omitted->sign.source)});
  }
  if (!meaning || (meaning == M::kScaledToZero && !HasStatus(object))) {
    if (HasStatus(object) && !IsBlank(status, /*depth=*/3)) return report.Otherwise(kNoEvidence);
    const bool awaited = report.resource().has_status_subresource && !IsOnlyData(object);
    return report.Otherwise(awaited ? kNoStatus : kPresumedSilent);
  }
  const Sign& sign = *evidence[*meaning];
  const Reason& reason = ReasonFor(*meaning);
  Seen seen{std::visit(Describer(), sign.source), sign.since};
  // While it fails, Flux updates observedGeneration in its conditions but not in the status.
  const auto generation = object["metadata"]["generation"].AsNumber();
  seen.whatever_the_generation = generation && JudgedGeneration(evidence) >= generation;

  if (reason.state == Health::kProgressing) {
    seen.moment = StartOfProgress(status, evidence, *meaning);
    // An object with no ready replica that was never edited is taken to have never come up.
    const auto* count = std::get_if<CountSign>(&sign.source);
    if (!seen.moment && count != nullptr && count->have == 0 && generation == 1) {
      seen.moment = LastChange(object, report.horizon());
    }
  }
  if ((&reason == &kPaused || &reason == &kPhasePaused) &&
      PausedUnasked(object["spec"], sign, seen)) {
    return report.Is(&reason == &kPaused ? kPausedPartWay : kPhasePausedPartWay, std::move(seen));
  }
  if (&reason == &kReconciling && IsSynced(status, report)) {
    return report.Is(kProvisioning, std::move(seen));
  }
  if (reason.state != Health::kDegraded) return report.Is(reason, std::move(seen));

  if (const auto ended = EndOfRun(status, evidence, sign)) {
    // An object that once had ready replicas is not a run, so its failure does not expire.
    if (evidence.omitted_count) report.IfMarked(evidence.omitted_count->mark, reason, seen);
    return FailedRun(ended, OfRun(reason), std::move(seen), report);
  }
  // A new object gets a grace period, unless a good phase shows that it has come up or a failure
  // shows that it will not.
  const bool coming_up = sign.usual_when_new && evidence.First() >= M::kNotReady &&
                         !evidence[M::kPhaseGood] && !evidence.Ready();
  if (const auto end = coming_up ? EndOfGrace(object, report) : std::nullopt) {
    report.After(*end, reason, seen);
    seen.moment = CreationTime(object);
    return report.Is(kNotReadyYet, std::move(seen));
  }
  report.Is(reason, std::move(seen));
}

std::optional<double> JudgedGeneration(const Evidence& evidence) {
  const auto meaning = Deciding(evidence);
  const auto* said = meaning ? std::get_if<ConditionSign>(&evidence[*meaning]->source) : nullptr;
  if (said != nullptr && said->parent.empty()) return said->condition.observed_generation;
  return evidence.readiness != nullptr ? evidence.readiness->observed_generation : std::nullopt;
}

std::vector<const Reason*> Reasons() {
  return {&kStalled,        &kDegraded,        &kFailed,        &kNotReady,     &kNotSynced,
          &kPhaseFailed,    &kConditionFailed, &kErrorReported, &kPhasePaused,  &kPaused,
          &kRunInProgress,  &kReconciling,     &kPhasePending,  &kNotReadyYet,  &kReadinessUnknown,
          &kConditionUnmet, &kTooFewReplicas,  &kRolloutHeld,   &kReady,        &kPhaseReady,
          &kUnknownPhase,   &kConditionsMet,   &kReplicasReady, &kScaledToZero, &kNoStatus,
          &kNoEvidence,     &kNotReported};
}

}  // namespace vitals::conventions
