// Finds signs in phases, flags and error fields.

#include <algorithm>

#include "collectors/conventions/evidence.h"

namespace vitals::conventions {
namespace {

using Status = Condition::Status;

constexpr std::string_view kPhaseWords = "phase state status health stage";
constexpr std::string_view kFlags =
    "ready isReady readyToUse available healthy ok valid compliant synced success succeeded pass "
    "passed";

// Whether the field is the phase of the whole object, as `state` and `currentState` are, and
// `backupState` is not.
bool IsMainPhase(Place place) {
  if (!place.parent.empty()) {
    return place.key == "health" || (place.parent == "health" && place.key == "status");
  }
  std::string_view rest = place.key;
  const std::string_view first = TakeWord(rest);
  return rest.empty() || (IsOneOf(first, "current overall printable display cluster health") &&
                          IsOneOf(rest, kPhaseWords));
}

Meaning OfMainPhase(Tone tone) {
  if (IsGood(tone)) return Meaning::kPhaseGood;
  if (tone == Tone::kLacking || tone == Tone::kMissing) return Meaning::kPhaseLacking;
  if (tone == Tone::kBusy) return Meaning::kPhaseBusy;
  if (tone == Tone::kPaused) return Meaning::kPhasePaused;
  return tone == Tone::kUnsure ? Meaning::kPhaseUnknown : Meaning::kPhaseStrange;
}

std::optional<Meaning> OfPartsPhase(const Reading& reading) {
  if (IsGood(reading.tone)) return Meaning::kPartGood;
  if (reading.optional) return std::nullopt;
  if (reading.tone == Tone::kLacking || reading.tone == Tone::kMissing)
    return Meaning::kPartLacking;
  if (reading.tone == Tone::kBusy) return Meaning::kPartBusy;
  if (reading.tone == Tone::kPaused) return Meaning::kPartPaused;
  return std::nullopt;
}

void ReadPhase(Place place, std::string_view text, bool main, Evidence& evidence) {
  if (text.empty()) return;
  const Reading reading = Read(text);
  const std::optional<Meaning> meaning = reading.tone == Tone::kFailure ? Meaning::kPhaseFailed
                                         : main                         ? OfMainPhase(reading.tone)
                                                                        : OfPartsPhase(reading);
  if (!meaning) return;
  evidence.done |= main && reading.tone == Tone::kDone;
  evidence.Add(*meaning, {.source = PhaseSign{place, text, reading},
                          .usual_when_new = reading.word == "ready"});
}

void ReadFlag(Place place, const Field& value, Evidence& evidence) {
  const Status status = ReadStatus(value);
  if (status == Status::kTrue) {
    evidence.Add(Meaning::kFlagTrue, {FieldSign{place, "true"}});
  } else if (status == Status::kFalse) {
    // Where an operator has moved on to conditions, it may have left the flag behind.
    if (evidence.Ready()) return;
    evidence.Add(Meaning::kFlagFalse,
                 {.source = FieldSign{place, "false"}, .usual_when_new = true});
  } else if (Read(value.TextOr()).tone != Tone::kNone) {
    ReadPhase(place, value.TextOr(), /*main=*/true, evidence);
  }
}

// Matches `error`, `syncErrors` and `failureMessage`, but not `errorCount` or `continueOnError`.
bool IsErrorField(std::string_view key) {
  std::string_view before;
  std::string_view last;
  for (std::string_view word; !(word = TakeWord(key)).empty(); last = word) before = last;
  if (IsOneOf(last, "message messages msg reason")) return IsOneOf(before, "error err failure");
  return IsOneOf(last, "error errors err") && !IsOneOf(before, "on no ignore ignored");
}

// Whether an error field's value reports an error. A number does not, since it counts past errors.
bool TellsOfError(const Field& value) {
  if (const auto text = value.AsText()) {
    const Reading reading = Read(*text);
    const bool denies = reading.negated && reading.tone == Tone::kGood;
    return !FirstWord(*text).empty() && !denies &&
           !IsOneOf(*text, "none null nil <nil> n/a false ok");
  }
  for (Field::Cursor member(value); member.Next();) {
    const Field& inner = member.value();
    if (!inner.TextOr().empty() || inner.Size() > 0) return true;
  }
  return value.AsBool() == true;
}

// Reads Kubernetes' ContainerState, which has exactly one of running, terminated and waiting.
void ReadContainerState(const Field& status, std::string_view key, Evidence& evidence) {
  const Field state = status[key];
  const Field ended = state["terminated"], waiting = state["waiting"];
  if (state["running"]["startedAt"]) {
    const bool unready = status["readyReplicas"].AsNumber() == 0;
    return ReadPhase({"", key}, unready ? "NotReady" : "Running", /*main=*/false, evidence);
  }
  if (ended["exitCode"].AsNumber().value_or(0) != 0)
    return evidence.Add(Meaning::kError,
                        {FieldSign{{key, "terminated"}, "set, with an exit code above 0"}});
  ReadPhase({"", key}, (ended ? ended : waiting)["reason"].TextOr(), /*main=*/false, evidence);
}

// Adds a sign if a field such as `lastFailureTime` is the newest of all times whose keys start with
// "last".
void ReadLastFailure(const Field& status, Evidence& evidence) {
  std::optional<WallTime> failed;
  std::optional<WallTime> other;
  std::string_view key;
  for (Field::Cursor member(status); member.Next();) {
    if (!member.key().starts_with("last")) continue;
    const auto time = member.value().AsTime();
    if (Read(member.key()).tone != Tone::kFailure) {
      other = std::max(other, time);
    } else if (time > failed) {
      failed = time;
      key = member.key();
    }
  }
  if (failed > other)
    evidence.Add(Meaning::kLastError, {FieldSign{{"", key}, "the last event"}, failed});
}

void ReadField(Place place, const Field& value, Evidence& evidence) {
  const bool top = place.parent.empty();
  if (value.type() == Field::Type::kNumber) return;
  // Only the status and maps named like a phase describe the object. Any other map may be a copy of
  // a foreign record, whose keys can mean anything.
  const bool of_object = top || IsOneOf(LastWord(place.parent), kPhaseWords);
  if (IsErrorField(place.key)) {
    if (!of_object || !TellsOfError(value)) return;
    evidence.Add(IsNotCurrent(place.key) ? Meaning::kLastError : Meaning::kError,
                 {FieldSign{place, "set"}});
  } else if (top && IsOneOf(place.key, kFlags)) {
    ReadFlag(place, value, evidence);
  } else if (top && IsOneOf(place.key, "paused suspended") && value.AsBool() == true) {
    evidence.Add(Meaning::kPaused, {FieldSign{place, "true"}});
  } else if (IsOneOf(of_object ? LastWord(place.key) : place.key, kPhaseWords) &&
             !IsNotCurrent(place.key)) {
    ReadPhase(place, value.TextOr(), IsMainPhase(place), evidence);
  }
}

}  // namespace

void ReadFields(const Field& status, Evidence& evidence) {
  if (const Field ready = status["ready"]; ready.AsBool() == true) {
    evidence.marks |= kReadyFlag;
  } else if (!ready && !evidence.Ready()) {
    evidence.omitted_flag = {
        kReadyFlag, Meaning::kFlagFalse, {FieldSign{{"", "ready"}, "no longer true"}}};
  }
  // `phase` is read first, so that the verdict quotes it and not another field with the same
  // meaning.
  ReadPhase({"", "phase"}, status["phase"].TextOr(), /*main=*/true, evidence);
  for (Field::Cursor member(status); member.Next();) {
    if (member.key() == "phase" && member.value().type() == Field::Type::kText) continue;
    ReadField({"", member.key()}, member.value(), evidence);
    if (member.value().type() != Field::Type::kMap || IsNotCurrent(member.key())) continue;
    if (member.value().Size() == 1 && IsOneOf(LastWord(member.key()), "state"))
      ReadContainerState(status, member.key(), evidence);
    for (Field::Cursor inner(member.value()); inner.Next();) {
      ReadField({member.key(), inner.key()}, inner.value(), evidence);
    }
  }
  ReadLastFailure(status, evidence);
}

}  // namespace vitals::conventions
