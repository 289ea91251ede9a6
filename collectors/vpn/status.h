#pragma once

#include <string_view>
#include <vector>

#include "collectors/builtin/common.h"

// The status that all four kinds share: a phase and a heartbeat.
namespace vitals::vpn {

inline constexpr Reason kStaleStatus = Silence(
    {Health::kUnknown, "StaleStatus",
     "`lastUpdated`, the operator's heartbeat, is older than `thresholds.vpnHeartbeat`.",
     "The operator last wrote the status {age} ago; it may have stopped.",
     "If all its objects say so, the operator is down or may not write a status. If a few do, read "
     "its log. If it runs and writes, its node's clock is behind."});
inline constexpr Reason kNoHeartbeat =
    Silence({Health::kUnknown, "StaleStatus", "`lastUpdated` is missing or unreadable.",
             "The status does not say when the operator last wrote it.",
             "The operator dates each status that it writes. Check that it "
             "is running, and that nothing else writes this one."});
inline constexpr Reason kPending{Health::kProgressing, "Pending", "The phase is Pending.",
                                 "The operator has only just seen it."};

inline constexpr Threshold kHeartbeat{
    "vpnHeartbeat", 2min, "How long an object of vpn-operator may go without a status update."};

inline Lifecycle TerminatingPhase() {
  return {.deleting_phase = "Terminating", .first_phases = {}};
}

// Reports StaleStatus if `lastUpdated` is missing, or once it is too old.
void JudgeHeartbeat(const Field& object, Report& report);

// A Mask and its MaskConsumer are one request for a slot, and go through the same phases.
Strings RequestPhases();
std::vector<const Reason*> RequestReasons();
void JudgeRequest(const Field& request, Report& report);
// Whether the operator made the request itself, to verify a provider.
bool IsVerification(const Field& request);

// A request names no provider, but takes any that has one of its tags and serves its namespace.
void RelateRequest(const Field& request, Notes& notes, Report& report);
void RelateProvider(const Field& provider, Notes& notes, Report& report);

}  // namespace vitals::vpn
