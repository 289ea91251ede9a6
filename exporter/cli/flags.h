#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "base/result.h"
#include "base/text.h"

namespace vitals {

struct Flag {
  std::string_view names;  // "-l,--selector"; the last is its Name()
  std::string_view value;  // for the help: "FILE"; empty for a switch
  std::string_view help;   // if empty, the flag is hidden, sets nothing and may repeat
  std::string_view key;    // the key of the config file that it overrides, if any
  bool repeats = false;    // its values add up; else two different ones are an error

  std::string Name() const { return std::string(names.substr(names.rfind(',') + 1)); }
};

// What was typed, by Flag::Name(). A switch has the value "true" or "false".
struct GivenFlags : std::map<std::string, Strings, std::less<>> {
  const Strings& All(std::string_view name) const {
    static const Strings kNone;
    const auto found = find(name);
    return found == end() ? kNone : found->second;
  }
  std::string Last(std::string_view name, std::string_view otherwise = "") const {
    return contains(name) ? All(name).back() : std::string(otherwise);
  }
  bool IsOn(std::string_view name) const { return Last(name) == "true"; }
};

struct FlagGroup {
  std::string_view title;
  std::span<const Flag> flags;
};

struct Arguments {
  Strings words;  // all that is not a flag or its value, wherever it stood
  GivenFlags flags;
};

// Finds a flag by its long or short name. Returns null if there is none.
const Flag* FindFlag(std::string_view name, std::span<const FlagGroup> groups);
Result<Arguments> ParseFlags(const Strings& arguments, std::span<const FlagGroup> groups);
// Returns the part of --help that lists the flags.
std::string DescribeFlags(std::span<const FlagGroup> groups);

}  // namespace vitals
