#pragma once

#include <functional>
#include <span>
#include <string>

#include "exporter/cli/flags.h"

namespace vitals {

struct CommandSyntax {
  std::string name;  // of one word or more
  std::function<bool(const GivenFlags& given, const std::string& flag)> takes;
  std::function<Strings(const std::string& flag)> choices;  // if the config's schema has none
};

// What the last of `typed` could become. With none, a shell offers files. The first command is the
// default.
Strings Complete(Strings typed, std::span<const CommandSyntax> commands,
                 std::span<const FlagGroup> groups);

}  // namespace vitals
