#include "collectors/api/health.h"

#include "base/text.h"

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

}  // namespace vitals
