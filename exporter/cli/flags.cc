#include "exporter/cli/flags.h"

#include <absl/strings/str_replace.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "config/setting.h"

namespace vitals {
namespace {

void Declare(CLI::App& app, const FlagGroup& group) {
  for (const Flag& flag : group.flags) {
    const std::string names(flag.names);
    const std::string help(flag.help);
    CLI::Option* option =
        flag.value.empty()
            ? app.add_flag(names, help)
            : app.add_option(names, CLI::callback_t(), help)->option_text(std::string(flag.value));
    option->take_all()->group(help.empty() ? "" : std::string(group.title));
  }
}

// Respells the forms with "=" that CLI11 misreads. It would take the next word as the value of
// "--flag=", take "=x" as the value of "-f=x", and take "-q=false" for a row of short flags.
Strings RespellForCli11(const Strings& arguments, std::span<const FlagGroup> groups) {
  Strings words;
  for (const std::string& word : arguments) {
    const size_t equals = word.find('=');
    const Flag* flag =
        equals == std::string::npos ? nullptr : FindFlag(word.substr(0, equals), groups);
    if (flag == nullptr) {
      words.push_back(word);
    } else if (flag->value.empty() || equals + 1 < word.size()) {
      words.push_back(flag->Name() + word.substr(equals));
    } else {
      words.insert(words.end(), {flag->Name(), ""});
    }
  }
  return words;
}

// Accepts Go's spellings of a boolean, as kube-state-metrics does.
Result<std::string> SwitchValue(const Flag& flag, const std::string& text) {
  if (Contains({"true", "t", "1"}, Lower(text))) return "true";
  if (Contains({"false", "f", "0"}, Lower(text))) return "false";
  return Fail(flag.Name(), ": expected true or false, found ", Quoted(text));
}

}  // namespace

const Flag* FindFlag(std::string_view name, std::span<const FlagGroup> groups) {
  for (const FlagGroup& group : groups) {
    for (const Flag& flag : group.flags) {
      if (Contains(Split(flag.names, ','), name)) return &flag;
    }
  }
  return nullptr;
}

Result<Arguments> ParseFlags(const Strings& arguments, std::span<const FlagGroup> groups) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  for (const FlagGroup& group : groups) Declare(app, group);
  // Every word after "--" is an operand.
  const auto dashes = std::ranges::find(arguments, "--");
  const Strings before(arguments.begin(), dashes);
  Strings words = RespellForCli11(before, groups);
  std::reverse(words.begin(), words.end());
  try {
    app.parse(words);
  } catch (const CLI::ArgumentMismatch&) {
    return Fail(Printable(before.back()), " needs a value");
  } catch (const CLI::ParseError& error) {
    return Fail(Printable(error.what()));
  }

  Arguments parsed{.words = app.remaining()};
  Strings names;
  // For each setting that takes a single value: the first flag that set it, and that value. Two
  // flags can set the same key.
  std::map<std::string_view, std::pair<std::string, std::string>> settings;
  for (const FlagGroup& group : groups) {
    for (const Flag& flag : group.flags) {
      names.push_back(flag.Name());
      for (const std::string& text : app.get_option(flag.Name())->results()) {
        const auto value = flag.value.empty() ? SwitchValue(flag, text) : text;
        if (!value) return Fail(value.error());
        parsed.flags[flag.Name()].push_back(*value);
        if (flag.repeats || flag.help.empty()) continue;
        const std::string_view setting = flag.key.empty() ? flag.names : flag.key;
        std::string meant = *value;
        if (flag.names.starts_with("--no-")) meant = meant == "true" ? "false" : "true";
        const auto& [first_flag, first_value] =
            settings.try_emplace(setting, flag.Name(), meant).first->second;
        if (first_value == meant) continue;
        // The values are not quoted, since a URL can hold a password.
        if (first_flag != flag.Name()) return Fail(first_flag, " and ", flag.Name(), " disagree");
        return Fail(flag.Name(), " is given twice with different values, and takes only one");
      }
    }
  }
  for (const std::string& word : parsed.words) {
    if (word.size() < 2 || word[0] != '-') continue;
    const std::string name = word.substr(0, word.find('='));
    // A single letter is close to every flag, so it gets no suggestion.
    return Fail("unknown flag ", Quoted(name), name.size() > 2 ? Suggestion(name, names) : "");
  }
  if (dashes != arguments.end())
    parsed.words.insert(parsed.words.end(), dashes + 1, arguments.end());
  return parsed;
}

std::string DescribeFlags(std::span<const FlagGroup> groups) {
  constexpr size_t kColumn = 32;
  CLI::App app;
  app.set_help_flag();
  for (const FlagGroup& group : groups) Declare(app, group);
  CLI::Formatter formatter;
  formatter.column_width(kColumn);
  return absl::StrReplaceAll(formatter.make_groups(&app, CLI::AppFormatMode::Normal),
                             {{"\n\n\n", "\n\n"}});
}

}  // namespace vitals
