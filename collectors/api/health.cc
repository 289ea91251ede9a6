#include "collectors/api/health.h"

#include "base/result.h"

namespace vitals {

std::string_view Name(Health state) {
  static constexpr std::array<std::string_view, kHealthStates.size()> kNames = {
      "degraded", "unknown", "progressing", "suspended", "healthy"};
  return kNames[static_cast<size_t>(state)];
}

std::optional<Health> ParseHealth(std::string_view name) {
  for (const Health state : kHealthStates) {
    if (Name(state) == Lower(name)) return state;
  }
  return std::nullopt;
}

std::string_view Name(Severity severity) {
  static constexpr std::array<std::string_view, kSeverities.size()> kNames = {"critical", "warning",
                                                                              "info"};
  return kNames[static_cast<size_t>(severity)];
}

Strings SeverityNames() {
  Strings names;
  for (const Severity severity : kSeverities) names.emplace_back(Name(severity));
  return names;
}

std::string StateAndSeverity(Health state, Severity severity) {
  if (state != Health::kDegraded || severity == Severity::kWarning) return Cat(Name(state));
  return Cat(Name(state), " (", Name(severity), ")");
}

std::optional<Severity> ParseSeverity(std::string_view name) {
  for (const Severity severity : kSeverities) {
    if (Name(severity) == Lower(name)) return severity;
  }
  return std::nullopt;
}

}  // namespace vitals
