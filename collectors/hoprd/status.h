#pragma once

#include "collectors/builtin/common.h"

// The verdicts that the four kinds share, in the order in which they apply.
namespace vitals::hoprd {

inline constexpr Threshold kInitializingLimit{"hoprdInitializing", 15min,
                                              "How long a HOPR object may be in its first phase."};

inline constexpr Reason kFailed{
    Health::kDegraded, "Failed", "The phase is Failed.",
    "The operator reports Failed, as it does when it refuses an edit.",
    "Read the operator's log. If an immutable field was edited, undo that or recreate the object; "
    "the last-applied annotation may also be missing."};
inline constexpr Reason kSpecNotObserved{
    Health::kProgressing, "SpecNotObserved",
    "`observedGeneration` is behind `metadata.generation` (not in v1alpha2).",
    "The operator has not applied the last edit: it has seen generation {detail}."};
inline constexpr Reason kStuckInitializing =
    Timeout({Health::kDegraded, "StuckInitializing",
             "Still in its first phase, and older than `thresholds.hoprdInitializing`.",
             "Created {age} ago and still {detail}.",
             "Check that the operator is running. A node also needs its pool and a free identity, "
             "and keeps this phase if its pod took over 290 s to start."});
inline constexpr Reason kInitialized =
    WithoutDeadline({Health::kProgressing, "Initialized", "The phase is Initialized.",
                     "The operator has only just seen it."});

inline constexpr const char* kNodeSecrets =
    "`spec.config` and `spec.deployment`, which can hold a node's API token, identity password and "
    "private key.";

// Reads `spec.enabled`, which defaults to true.
std::optional<bool> Enabled(const Field& object);
// Whether `spec.enabled` is false. Reports UnreadableField if it is not a boolean.
bool IsSwitchedOff(const Field& object, Report& report);

Lifecycle HoprLifecycle();

// Reports NoStatus, Failed or StuckInitializing, if one of them applies.
void JudgeFailureOrStart(const Field& object, Report& report);

// Nodes and identities wait for their pool, but fail for reasons of their own.
void RelateToPool(const Field& object, Notes& notes, Report& report);

}  // namespace vitals::hoprd
