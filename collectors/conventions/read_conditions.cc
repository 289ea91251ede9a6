// Conditions: the object's own, and those of its parts.

#include <algorithm>

#include "collectors/conventions/evidence.h"

namespace vitals::conventions {
namespace {

using Status = Condition::Status;

// Beside readiness and Synced, the types that speak for the whole object.
constexpr std::string_view kMainTypes =
    "Accepted Admitted Valid Programmed ResolvedRefs Reconciled Established Installed Compliant "
    "Succeeded";

// What a type asserts when it is True.
Tone Polarity(const Reading& type) {
  if (type.head != Tone::kNone && type.word != "partially") return type.head;
  return type.tone == Tone::kBusy || type.tone == Tone::kPaused ? Tone::kNone : type.tone;
}

bool SaysNotYet(const Reading& reason) {
  return reason.tone == Tone::kBusy || reason.tone == Tone::kRunning;
}

// One condition, as words.
struct Said {
  Said(const Condition& of, std::string_view under)
      : condition(of),
        parent(under),
        type(Read(of.type)),
        polarity(Polarity(type)),
        status(of.status),
        severity(of.fields["severity"].TextOr()) {
    // A reason that repeats the type adds nothing.
    if (of.reason != of.type) reason = Read(of.reason);
    if (status != Status::kUnknown) return;
    const Field word = of.fields["status"];
    if (!word && polarity == Tone::kFailure) status = Status::kTrue;
    if (Read(word.TextOr()).tone == Tone::kFailure) reason.tone = Tone::kFailure;
  }

  bool Is(std::string_view types) const { return IsOneOf(condition.type, types); }
  bool Own() const { return parent.empty(); }
  bool NamesFailure() const {
    return reason.tone == Tone::kFailure || (status == Status::kFalse && severity == "Error");
  }

  const Condition& condition;
  std::string_view parent;
  Reading type;
  Tone polarity;
  Status status;
  std::string_view severity;
  Reading reason;
};

class ConditionReader {
 public:
  ConditionReader(std::span<const Condition> own, Evidence& evidence) : evidence_(evidence) {
    for (const Condition& condition : own) {
      if (condition.status == Status::kTrue &&
          IsOneOf(condition.type, "Ready Available Healthy Running Succeeded Complete Completed")) {
        settled_ = std::max(settled_, condition.since);
      }
      finished_ = finished_ || (condition.status == Status::kTrue &&
                                IsOneOf(condition.type, "Succeeded Complete Completed Finished"));
    }
  }

  void Add(const Condition& condition, std::string_view parent) {
    const Said said(condition, parent);
    const auto meaning = Weigh(said);
    if (!meaning) return;
    Sign sign{ConditionSign{condition, parent}, condition.since,
              said.reason.tone == Tone::kLacking && !said.reason.optional};
    // Progressing stays True from one rollout to the next.
    if (said.polarity == Tone::kBusy) {
      sign.since = std::max(sign.since, condition.fields["lastUpdateTime"].AsTime());
    }
    evidence_.Add(*meaning, sign);
  }

 private:
  using enum Meaning;

  std::optional<Meaning> Weigh(const Said& said) const {
    const bool holds = said.status == Status::kTrue;
    if (said.Own()) {
      if (!holds && (finished_ || evidence_.done) && said.Is("Running")) return std::nullopt;
      // These two are the lifecycle's to read.
      if (said.Is("Paused")) return std::nullopt;
      if (said.Is("Synced") && said.condition.reason == "ReconcilePaused") return std::nullopt;
      if (IsReadiness(said.condition.type)) {
        if (holds) return said.reason.head == Tone::kFailure ? kConditionFailed : kReady;
        return OfUnmetMain(said, kReadinessFailed, kNotReady);
      }
      if (holds && said.Is("NotReady Unready Unavailable")) {
        return OfUnmetMain(said, kReadinessFailed, kNotReady);
      }
      if (holds && said.Is("Stalled")) return kStalled;
      if (holds && said.Is("Degraded")) return kDegraded;
      if (holds && said.Is("Failed")) return kFailed;
      if (!holds && said.Is("Synced")) return OfUnmetMain(said, kSyncFailed, kNotSynced);
    }
    if (holds) return OfTrue(said);
    if (said.Is(kMainTypes) && (said.Own() || !evidence_.Ready())) {
      return OfUnmetMain(said, kConditionFailed, kRefused);
    }
    return OfUnmetPart(said);
  }

  std::optional<Meaning> OfUnmetMain(const Said& said, Meaning failed, Meaning unexplained) const {
    if (said.NamesFailure()) return failed;
    const bool unsure = said.status == Status::kUnknown;
    if (unsure && evidence_.Ready()) return std::nullopt;
    const Tone reason = said.reason.tone;
    const std::string_view word = said.condition.reason;
    // Disabled is a choice, but BillingDisabled a cause.
    if (reason == Tone::kPaused && said.Own() &&
        (!said.reason.optional || FirstWord(word) == word)) {
      return kPaused;
    }
    if (reason == Tone::kDone && evidence_.done) return std::nullopt;
    if (reason == Tone::kRunning && said.Is("Succeeded")) return kRunning;
    // A good word, such as Created, names the last step that it took.
    if (SaysNotYet(said.reason) || reason == Tone::kGood) return kWaiting;
    if (unsure) {
      const bool explained = !word.empty() && word != said.condition.type;
      return explained && reason != Tone::kUnsure ? kWaiting : kReadinessUnknown;
    }
    // Any verb will do here, since the deadline ends it.
    const bool verb = reason == Tone::kNone && FirstWord(word).ends_with("ing");
    return verb || said.severity == "Info" ? kWaiting : unexplained;
  }

  std::optional<Meaning> OfTrue(const Said& said) const {
    switch (said.polarity) {
      case Tone::kFailure:
      case Tone::kMissing:
        if (said.severity == "Info") return std::nullopt;
        if (said.reason.tone == Tone::kBusy) return UnlessSound(kPartUnmet);
        return said.polarity == Tone::kFailure ? kConditionFailed : UnlessSound(kPartUnmet);
      case Tone::kLacking:
        // A warning is advice.
        if (said.type.optional || said.type.word.starts_with("warn")) return std::nullopt;
        return UnlessSound(kPartUnmet);
      case Tone::kPaused: {
        if (!said.Own() || said.type.optional) return std::nullopt;
        const std::string_view first = FirstWord(said.condition.type);
        const bool whole = first == said.condition.type || first.starts_with("Reconcil");
        return whole ? kPaused : kPartPaused;
      }
      case Tone::kBusy:
        return OfWork(said);
      case Tone::kDone:
        return said.reason.head == Tone::kFailure ? kConditionFailed : kConditionMet;
      case Tone::kGood:
      case Tone::kRunning:
        // The first step of many.
        if (said.Is("Initialized Created Registered Approved")) return std::nullopt;
        return kConditionMet;
      case Tone::kNone:
      case Tone::kUnsure:
        break;
    }
    if (said.Own() && said.reason.head == Tone::kFailure) return UnlessSound(kConditionFailed);
    return IsGood(said.reason.tone) ? std::optional(kNoFault) : std::nullopt;
  }

  // A type such as Updating is True.
  std::optional<Meaning> OfWork(const Said& said) const {
    if (!said.Own() || evidence_.done) return std::nullopt;
    // It is True during endless retries too, so it excuses nothing.
    if (said.Is("Reconciling")) return UnlessSound(kReconciling);
    if (said.Is("Progressing") && said.reason.tone != Tone::kBusy) {
      if (said.reason.head == Tone::kDone || said.reason.word == "available") return std::nullopt;
      return evidence_.readiness == nullptr ? kMaybeWorking : UnlessSound(kWorking);
    }
    // Some operators only ever add to the list.
    const bool past = said.condition.since && said.condition.since < settled_;
    return past || said.reason.tone == Tone::kDone ? std::nullopt : std::optional(kWorking);
  }

  std::optional<Meaning> OfUnmetPart(const Said& said) const {
    if (said.polarity >= Tone::kLacking && said.polarity != Tone::kBusy) {
      const bool denied = said.polarity == Tone::kFailure && said.status == Status::kFalse;
      return denied ? std::optional(kNoFault) : std::nullopt;
    }
    if (said.reason.tone == Tone::kPaused) {
      // As a Deployment says it.
      return said.Own() && said.Is("Progressing") ? std::optional(kPaused) : std::nullopt;
    }
    if (said.reason.optional && !said.NamesFailure()) return std::nullopt;
    // Upgradeable, Migratable: what could be done, not what is.
    const bool ability = said.polarity == Tone::kNone && said.condition.type.ends_with("able");
    if (said.NamesFailure() && said.severity != "Info" && !ability) return kConditionFailed;
    if (!IsGood(said.polarity) || said.type.optional) return std::nullopt;
    if (SaysNotYet(said.reason)) return UnlessSound(said.Own() ? kWorking : kPartUnmet);
    if (said.status == Status::kUnknown) {
      return IsReadiness(said.type.word) ? UnlessSound(kReadinessUnknown) : std::nullopt;
    }
    if (said.polarity != Tone::kGood || said.severity == "Info") return std::nullopt;
    return said.reason.tone == Tone::kDone ? std::nullopt : UnlessSound(kPartUnmet);
  }

  // For a doubt that the operator's own summary answers.
  std::optional<Meaning> UnlessSound(Meaning doubt) const {
    return evidence_.Ready() || evidence_.done ? std::nullopt : std::optional(doubt);
  }

  Evidence& evidence_;
  std::optional<WallTime> settled_;  // when it last became ready or done
  bool finished_ = false;
};

void ReadPart(const Field& part, std::string_view key, WallTime horizon, ConditionReader& reader,
              std::optional<double> newest) {
  const Field list = part["conditions"];
  if (list.Size() == 0) return;
  const bool by_controller = static_cast<bool>(part["controllerName"]);
  for (const Condition& condition : CurrentConditions(list, horizon)) {
    const auto observed = condition.observed_generation;
    // An entry that a controller left behind when the spec stopped naming it.
    if (by_controller && observed && observed < newest) continue;
    reader.Add(condition, key);
  }
}

}  // namespace

void ReadConditions(const Field& status, std::span<const Condition> conditions, WallTime horizon,
                    Evidence& evidence) {
  ConditionReader reader(conditions, evidence);
  // Before the rest, so that it is the one to be quoted.
  const auto ready = std::ranges::find(conditions, "Ready", &Condition::type);
  if (ready != conditions.end()) reader.Add(*ready, "");
  for (const Condition& condition : conditions) {
    if (condition.type != "Ready") reader.Add(condition, "");
  }

  const auto newest = GenerationSeenByControllers(status);
  for (Field::Cursor member(status); member.Next();) {
    const Field& value = member.value();
    if (value.Size() == 0 || member.key() == "conditions" || IsNotCurrent(member.key())) continue;
    ReadPart(value, member.key(), horizon, reader, newest);
    for (Field::Cursor inner(value); inner.Next();) {
      if (inner.value().type() != Field::Type::kMap || IsNotCurrent(inner.key())) continue;
      ReadPart(inner.value(), member.key(), horizon, reader, newest);
    }
  }
}

}  // namespace vitals::conventions
