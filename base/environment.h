#pragma once

#include <cstdlib>
#include <string>

namespace vitals {

// Returns an empty string for a variable that is not set.
inline std::string EnvironmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace vitals
