// Finds signs in conditions: the object's own, and those of its parts.

#include <algorithm>

#include "collectors/conventions/evidence.h"

namespace vitals::conventions {
namespace {

using Status = Condition::Status;

// The condition types that describe the whole object, besides Ready, Available, Healthy and Synced.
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

// A condition whose type and reason have been looked up in the vocabulary.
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
    // Progressing stays True from one rollout to the next, so its last update dates the current
    // one.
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
      // ApplyLifecycle() reads these two conditions.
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
    // The reason Disabled means a deliberate pause, whereas BillingDisabled is the cause of a
    // failure.
    if (reason == Tone::kPaused && said.Own() &&
        (!said.reason.optional || FirstWord(word) == word)) {
      return kPaused;
    }
    if (reason == Tone::kDone && evidence_.done) return std::nullopt;
    if (reason == Tone::kRunning && said.Is("Succeeded")) return kRunning;
    // A good reason such as Created names the last step that the operator finished.
    if (SaysNotYet(said.reason) || reason == Tone::kGood) return kWaiting;
    if (unsure) {
      const bool explained = !word.empty() && word != said.condition.type;
      return explained && reason != Tone::kUnsure ? kWaiting : kReadinessUnknown;
    }
    // Any reason in -ing counts as progress. A wrong guess is safe, because the deadline ends it.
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
        // A condition such as Warning is advice, and not a fault.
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
        // These types report only the first of many steps.
        if (said.Is("Initialized Created Registered Approved")) return std::nullopt;
        return kConditionMet;
      case Tone::kNone:
      case Tone::kUnsure:
        break;
    }
    if (said.Own() && said.reason.head == Tone::kFailure) return UnlessSound(kConditionFailed);
    return IsGood(said.reason.tone) ? std::optional(kNoFault) : std::nullopt;
  }

  // Weighs a condition that is True and whose type names work, such as Updating.
  std::optional<Meaning> OfWork(const Said& said) const {
    if (!said.Own() || evidence_.done) return std::nullopt;
    // Reconciling is also True during endless retries, so it ranks below the signs of not being
    // ready.
    if (said.Is("Reconciling")) return UnlessSound(kReconciling);
    if (said.Is("Progressing") && said.reason.tone != Tone::kBusy) {
      if (said.reason.head == Tone::kDone || said.reason.word == "available") return std::nullopt;
      return evidence_.readiness == nullptr ? kMaybeWorking : UnlessSound(kWorking);
    }
    // Some operators never clear a condition, so work that began before the object became ready is
    // over.
    const bool past = said.condition.since && said.condition.since < settled_;
    return past || said.reason.tone == Tone::kDone ? std::nullopt : std::optional(kWorking);
  }

  std::optional<Meaning> OfUnmetPart(const Said& said) const {
    if (said.polarity >= Tone::kLacking && said.polarity != Tone::kBusy) {
      const bool denied = said.polarity == Tone::kFailure && said.status == Status::kFalse;
      return denied ? std::optional(kNoFault) : std::nullopt;
    }
    if (said.reason.tone == Tone::kPaused) {
      // A paused Deployment says so in the reason of Progressing.
      return said.Own() && said.Is("Progressing") ? std::optional(kPaused) : std::nullopt;
    }
    if (said.reason.optional && !said.NamesFailure()) return std::nullopt;
    // Types such as Upgradeable and Migratable say what could be done, and not how the object is.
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

  // Drops a weak sign of trouble if the operator says that the whole object is ready or done.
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
    // Skip an entry that a controller left behind when the spec stopped naming its parent.
    if (by_controller && observed && observed < newest) continue;
    reader.Add(condition, key);
  }
}

}  // namespace

void ReadConditions(const Field& status, std::span<const Condition> conditions, WallTime horizon,
                    Evidence& evidence) {
  ConditionReader reader(conditions, evidence);
  // Ready is added first, so that the verdict quotes it and not another condition with the same
  // meaning.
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
