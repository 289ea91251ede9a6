#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/time.h"
#include "collectors/api/health.h"
#include "collectors/api/label_selector.h"

namespace vitals {

// What the config sets, by name.
using ThresholdValues = std::map<std::string, Duration, std::less<>>;

// A key of the config's `thresholds`. Declare it beside the rule that uses it, and list it in the
// Kind: the config's loader, schema and reference take it from there.
struct Threshold {
  std::string_view name;
  Duration by_default;
  std::string_view help;  // one sentence: "How long ..."

  // The value that `overriding` (which may be null) sets, else the one in `general`, else the
  // default.
  Duration In(const ThresholdValues* overriding, const ThresholdValues& general) const {
    for (const ThresholdValues* values : {overriding, &general}) {
      if (values == nullptr) continue;
      if (const auto set = values->find(name); set != values->end()) return set->second;
    }
    return by_default;
  }
};

// An entry of the config's `overrides`: other thresholds, or a lower severity, for some objects. An
// empty filter matches every object.
struct ThresholdOverride {
  Strings namespaces;
  LabelSelector selector;
  Strings kinds;  // in lower case: as for IsCalled(), or patterns
  ThresholdValues thresholds;
  Severity max_severity = Severity::kCritical;

  bool operator==(const ThresholdOverride&) const = default;
};

inline constexpr Threshold kClockSkew{
    "clockSkew", 5min, "How far ahead of this clock a time in an object may be, and be believed."};

}  // namespace vitals
