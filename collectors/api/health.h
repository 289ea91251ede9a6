#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"
#include "base/time.h"

namespace vitals {

// Worst first.
enum class Health : uint8_t { kDegraded, kUnknown, kProgressing, kSuspended, kHealthy };
inline constexpr std::array kHealthStates = {Health::kDegraded, Health::kUnknown,
                                             Health::kProgressing, Health::kSuspended,
                                             Health::kHealthy};

std::string_view Name(Health state);
std::optional<Health> ParseHealth(std::string_view name);

// How bad it is that an object is degraded. Worst first.
enum class Severity : uint8_t {
  kCritical,  // it was serving, and now does not
  kWarning,   // someone should act today
  kInfo,      // whoever started it sees the failure, so it raises no alert
};

inline constexpr std::array kSeverities = {Severity::kCritical, Severity::kWarning,
                                           Severity::kInfo};

std::string_view Name(Severity severity);
Strings SeverityNames();
std::optional<Severity> ParseSeverity(std::string_view name);

// A verdict that a collector can give, and so one row of its verdict table. It must outlive the
// collectors that name it.
struct Reason {
  Health state;
  std::string_view name;
  // For docs/health.md: when this verdict is given.
  std::string_view when;
  // For the person on call: what was seen. {detail} is the finding's own text, and {age} the time
  // since its moment, as in "Last verified {age} ago, interval {detail}."
  std::string_view sentence;
  // What to do about it, for the API, the page, `explain` and docs/health.md. `Code` is in
  // backticks. Every degraded or unknown reason has some.
  std::string_view advice;

  // How long a progressing reason may last, if that differs from the deadline in the kind's
  // Lifecycle.
  std::optional<Duration> deadline;
  // How the reason affects an incident that is already open, or a gate that waits for the object.
  enum class Role : uint8_t {
    kPlain,
    kTimeout,       // says only that time ran out, so an open incident keeps its reason
    kAllClear,      // the best that such an object can report, so it ends an incident
    kFinal,         // only an edit can mend this failure, so a gate stops waiting
    kPartWay,       // suspended with its work half done, so a gate does not pass it
    kUnobserved,    // a timeout that is the operator's fault, and not the object's
    kSilence,       // the heartbeat has stopped, or proves nothing
    kOverdue,       // a backup is overdue
    kOperatorDown,  // the object is an operator's workload or Lease, and that operator is down
  } role = Role::kPlain;

  Severity severity = Severity::kWarning;
  // The `for` of its alert, if that is not the usual one of its severity.
  std::optional<Duration> wait;
  // The status gives no sign of health or failure, so the object's workloads may decide its
  // verdict.
  bool says_nothing = false;
  // It is given only when a list of rules has a gap or a mistake, so a complete set of test cases
  // need not reach it.
  bool is_fallback = false;
};

inline constexpr Duration kNoDeadline = Duration::max();

// For a progressing state that may last for ever, or that another reason of the kind puts an end
// to.
constexpr Reason WithoutDeadline(Reason reason) {
  reason.deadline = std::optional(kNoDeadline);
  return reason;
}
constexpr Reason WithRole(Reason::Role role, Reason reason) {
  reason.role = role;
  return reason;
}

constexpr Reason Timeout(Reason reason) { return WithRole(Reason::Role::kTimeout, reason); }
constexpr Reason AllClear(Reason reason) { return WithRole(Reason::Role::kAllClear, reason); }
constexpr Reason Final(Reason reason) { return WithRole(Reason::Role::kFinal, reason); }
constexpr Reason PartWay(Reason reason) { return WithRole(Reason::Role::kPartWay, reason); }
constexpr Reason Silence(Reason reason) { return WithRole(Reason::Role::kSilence, reason); }

constexpr Reason SaysNothing(Reason reason) {
  reason.says_nothing = true;
  return reason;
}

constexpr Reason Fallback(Reason reason) {
  reason.is_fallback = true;
  return reason;
}

constexpr Reason Critical(Reason reason, std::optional<Duration> wait = {}) {
  reason.severity = Severity::kCritical;
  reason.wait = wait;
  return reason;
}

constexpr Reason Info(Reason reason) {
  reason.severity = Severity::kInfo;
  return reason;
}

// Whether `later` is a more severe fault than `first`, and so becomes the verdict although it is
// further down the table.
constexpr bool Outweighs(const Reason& later, const Reason& first) {
  return first.state == Health::kDegraded && later.state == Health::kDegraded &&
         later.severity < first.severity;
}

// Formats a state as "degraded (critical)". The default severity, warning, is left out.
std::string StateAndSeverity(Health state, Severity severity);

// The evidence for a finding.
struct Seen {
  std::string detail;  // for the sentence; never from a field that can hold a secret
  // The time from which {age} counts. It also dates the start of the state, if the object records
  // that.
  std::optional<WallTime> moment;
  // The finding applies even while observedGeneration is behind metadata.generation.
  bool whatever_the_generation = false;
};

inline constexpr Reason kUnknownPhase{
    Health::kUnknown, "UnknownPhase", "The phase is none that kube-vitals knows.",
    "The phase \"{detail}\" is not a known one.",
    "The operator may be newer than this kube-vitals. Look the phase up in its documentation, and "
    "upgrade or add a health rule."};
inline constexpr Reason kNotReported =
    SaysNothing(AllClear({Health::kUnknown, "NotReported",
                          "The kind never writes a status. Raises no alert and no exit code.",
                          "Objects like this one do not report their health."}));

// No collector gives these, but an object of any kind can have them.
inline constexpr Reason kSourceStale{
    Health::kUnknown, "SourceStale",
    "The kind cannot be read now, and the object was not degraded when last seen.",
    "Its kind cannot be read; last contact {age} ago.",
    "The object itself may be well. The kind's entry in `sources`, which `check` and the page show "
    "first, names the cause and its remedy."};
inline constexpr Reason kUnconfirmed{
    Health::kUnknown, "Unconfirmed", "An incident is remembered, and its kind has not been read.",
    "This is from the state folder; its kind has not been read since the start."};
inline constexpr Reason kObjectRefused{
    Health::kUnknown, "ObjectRefused",
    "The object is past one of the input limits, or has no name.", "Not read: {detail}.",
    "The message names the limit. Make the object smaller, or judge it by hand."};
inline constexpr Reason kFutureHeartbeat =
    Silence({Health::kUnknown, "StaleStatus",
             "Its heartbeat is more than `thresholds.clockSkew` ahead, and was not seen to change.",
             "Its heartbeat is dated {detail}, which proves nothing; check the operator's clock.",
             "Correct the clock of the operator's node, or raise `thresholds.clockSkew`."});
inline constexpr Reason kRuleVersionMismatch{
    Health::kUnknown, "RuleVersionMismatch",
    "A config has health rules for it that name another version than the one judged.",
    "Its health rules are not used: {detail}.",
    "Write the rules for the version that the message names."};
inline constexpr Reason kCollectorFailed{
    Health::kUnknown, "CollectorFailed", "A collector broke down, which is a bug in kube-vitals.",
    "A collector broke down on it; please report this.",
    "Report it, with the kind and the output of `kube-vitals explain`."};

}  // namespace vitals
