#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "collectors/api/conditions.h"
#include "collectors/api/field.h"
#include "collectors/api/marks.h"
#include "collectors/conventions/words.h"

// All the signs of health that an object's status gives, sorted by what they mean.
namespace vitals::conventions {

// What a sign in the status means. The first meaning in this order decides the verdict: failures,
// then explanations of why an object is not ready, then plain "not ready", and good news last.
//
// A main condition speaks for the whole object (Ready, Synced, Accepted), and so does a main phase
// (`phase`, `state`). The others speak of a part.
enum class Meaning : uint8_t {
  kStalled,
  kDegraded,
  kFailed,
  kReadinessFailed,
  kSyncFailed,
  kPhaseFailed,
  kConditionFailed,
  kError,

  kPhasePaused,
  kPaused,
  kRunning,
  kWaiting,
  kPhaseBusy,
  kWorking,

  kNotReady,
  kNotSynced,
  kRefused,
  kPhaseLacking,
  kFlagFalse,

  kReconciling,
  kReadinessUnknown,
  kPartUnmet,
  kTooFewReplicas,
  kRolloutHeld,

  kReady,
  kPhaseGood,
  kFlagTrue,
  kPartPaused,
  kPartBusy,
  kPartLacking,
  kPartGood,
  kPhaseUnknown,
  kPhaseStrange,
  kConditionMet,
  kEnoughReplicas,
  kScaledToZero,
  kLastError,
  kMaybeWorking,
  kNoFault,
};
inline constexpr size_t kMeanings = static_cast<size_t>(Meaning::kNoFault) + 1;

// The key of a field of the status, and of the map that holds it if that is not the status itself.
struct Place {
  std::string_view parent;
  std::string_view key;
};

struct ConditionSign {
  Condition condition;
  std::string_view parent;  // empty for `status.conditions`
};
struct PhaseSign {
  Place place;
  std::string_view text;
  Reading reading;
};
struct FieldSign {
  Place place;
  std::string_view is;  // our own description, never the field's text
};
struct CountSign {
  double have;
  double want;
  std::string_view are;
};

// One condition, phase, flag or count of the status. It holds views into the object.
struct Sign {
  std::variant<ConditionSign, PhaseSign, FieldSign, CountSign> source;
  std::optional<WallTime> since;
  // The sign says only "not ready", which is normal while an object is new.
  bool usual_when_new = false;
};

// What a missing field means, if the object once had it.
struct Omission {
  Mark mark;
  Meaning meaning;
  Sign sign;
};

class Evidence {
 public:
  // Of two signs with one meaning, the first is kept.
  void Add(Meaning meaning, const Sign& sign) {
    auto& kept = signs_.at(static_cast<size_t>(meaning));
    if (!kept) kept = sign;
  }
  const std::optional<Sign>& operator[](Meaning meaning) const {
    return signs_.at(static_cast<size_t>(meaning));
  }
  // The first meaning from `from` to `to`, inclusive, that has a sign.
  std::optional<Meaning> First(Meaning from = Meaning::kStalled,
                               Meaning to = Meaning::kNoFault) const;

  // The object's own Ready, Available or Healthy condition. Of several, one that is not True is
  // preferred.
  const Condition* readiness = nullptr;
  bool Ready() const {
    return readiness != nullptr && readiness->status == Condition::Status::kTrue;
  }
  // A main phase says that the object's work is over, so idle parts are not a fault.
  bool done = false;

  uint8_t marks = 0;
  std::optional<Omission> omitted_flag;
  std::optional<Omission> omitted_count;

 private:
  std::array<std::optional<Sign>, kMeanings> signs_;
};

// `conditions` are the current ones of `status.conditions`, and must outlive the result.
Evidence Gather(const Field& object, std::span<const Condition> conditions, WallTime horizon);

// The steps of Gather(), in order. Each depends on what the earlier ones found.
void ReadFields(const Field& status, Evidence& evidence);
void ReadConditions(const Field& status, std::span<const Condition> conditions, WallTime horizon,
                    Evidence& evidence);
void ReadReplicas(const Field& spec, const Field& status, Evidence& evidence);

bool IsReadiness(std::string_view type);
// Whether a key holds a past or desired state and not the current one, as `history` and
// `desiredState` do.
bool IsNotCurrent(std::string_view key);

}  // namespace vitals::conventions
