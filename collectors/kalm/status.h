#pragma once

#include "collectors/builtin/common.h"

// Helpers for the fields that Kalm leaves out of a status.
namespace vitals::kalm {

inline constexpr Threshold kPendingLimit{"kalmPending", 2min,
                                         "How long a new Kalm object may be without a result."};

inline constexpr Reason kPending = WithoutDeadline(
    {Health::kProgressing, "Pending", "No result yet, and younger than `thresholds.kalmPending`.",
     "Just created; Kalm has reported no result yet."});

// Reads Unix seconds, where 0 means unknown.
inline std::optional<WallTime> KnownTime(const Field& seconds) {
  const auto time = seconds.AsNumber();
  return time > 0 ? std::optional(FromUnixSeconds(*time)) : std::nullopt;
}

// Reports a flag that Kalm omits when it is false. Only the object's age can then tell "not tried
// yet" from "failed".
inline void ReportFlag(const Field& object, std::string_view key, const Gauge& gauge,
                       const Reason& good, const Reason& bad, Report& report) {
  const Field flag = object["status"][key];
  const auto value = flag ? flag.AsBool() : false;
  report.Set(gauge, value);

  if (value.value_or(false)) return report.Is(good);
  const auto created = CreationTime(object);
  if (flag || !created || *created > report.horizon()) return report.Is(bad);
  report.After(*created + report.threshold(kPendingLimit), bad);
  report.Is(kPending);
}

}  // namespace vitals::kalm
