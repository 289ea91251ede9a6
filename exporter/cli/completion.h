#pragma once

#include <functional>
#include <span>
#include <string>

#include "exporter/cli/flags.h"

namespace vitals {

struct CommandSyntax {
  std::string name;  // one word or several, as in "describe rbac"
  std::function<bool(const GivenFlags& given, const std::string& flag)> takes;
  // The values that a flag can have, beside those that the config's schema lists.
  std::function<Strings(const std::string& flag)> choices;
};

// Returns the completions of the last word of `typed`. If there are none, the shell offers files.
// The first of `commands` is the default one.
Strings Complete(Strings typed, std::span<const CommandSyntax> commands,
                 std::span<const FlagGroup> groups);

}  // namespace vitals
