#pragma once

#include <string>

#include "config/loader.h"

namespace vitals {

// The JSON Schema of the config file, on one line: the loader's keys, and its kinds' thresholds.
// `policy_spec`, in YAML, becomes $defs.healthPolicySpec.
std::string ConfigSchema(const ConfigLoader& loader, std::string_view policy_spec = "{}");

}  // namespace vitals
