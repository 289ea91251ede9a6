#include "exporter/cli/completion.h"

#include <algorithm>
#include <set>

#include "config/loader.h"

namespace vitals {
namespace {

Strings ValuesOf(const Flag& flag, const CommandSyntax& command) {
  Strings values = command.choices(flag.Name());
  for (const KeyDescription& key : ConfigKeys()) {
    if (key.name != flag.key) continue;
    const yaml::Node shape = yaml::Parse(Cat("{", key.shape, "}"), key.name).value();
    for (const yaml::Node& choice : shape["enum"].children) values.push_back(choice.text);
  }
  return values;
}

Strings FlagsOf(const CommandSyntax& command, const GivenFlags& given,
                std::span<const FlagGroup> groups) {
  Strings names;
  for (const FlagGroup& group : groups) {
    for (const Flag& flag : group.flags) {
      if (!flag.help.empty() && command.takes(given, flag.Name())) names.push_back(flag.Name());
    }
  }
  return names;
}

// `begun` holds the command's words that were typed so far, each followed by a space.
Strings NextWords(const std::string& begun, std::span<const CommandSyntax> commands) {
  Strings words;
  for (const CommandSyntax& command : commands) {
    if (!command.name.starts_with(begun)) continue;
    words.push_back(Split(command.name.substr(begun.size()), ' ').front());
  }
  return words;
}

}  // namespace

Strings Complete(Strings typed, std::span<const CommandSyntax> commands,
                 std::span<const FlagGroup> groups) {
  if (typed.empty()) typed.emplace_back();
  const std::string last = typed.back();
  typed.pop_back();

  // What stays in front of the part that is completed: "--state=" or "degraded,".
  std::string kept;
  const Flag* open = typed.empty() ? nullptr : FindFlag(typed.back(), groups);
  if (open != nullptr && !open->value.empty()) {
    typed.pop_back();
  } else if (const size_t equals = last.find('='); equals != std::string::npos) {
    open = FindFlag(last.substr(0, equals), groups);
    kept = last.substr(0, equals + 1);
  } else {
    open = nullptr;
  }
  if (last.find(',') != std::string::npos) kept = last.substr(0, last.rfind(',') + 1);

  const Arguments before = ParseFlags(typed, groups).value_or(Arguments());
  const std::string begun = before.words.empty() ? "" : Join(before.words, " ") + " ";
  const auto named = std::ranges::find_if(
      commands, [&](const CommandSyntax& one) { return begun.starts_with(one.name + " "); });
  const CommandSyntax& command = named != commands.end() ? *named : commands.front();

  const Strings candidates = open != nullptr         ? ValuesOf(*open, command)
                             : last.starts_with('-') ? FlagsOf(command, before.flags, groups)
                                                     : NextWords(begun, commands);
  std::set<std::string> fitting;
  for (const std::string& candidate : candidates) {
    if ((kept + candidate).starts_with(last)) fitting.insert(kept + candidate);
  }
  return {fitting.begin(), fitting.end()};
}

}  // namespace vitals
