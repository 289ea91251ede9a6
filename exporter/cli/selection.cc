#include "exporter/cli/selection.h"

#include <algorithm>
#include <filesystem>

namespace vitals {
namespace {

Result<> TranslateOperands(CommandLine& line) {
  Strings kinds;
  Strings names;
  for (const std::string& word : line.operands) {
    const Strings parts = Split(word, '/');
    // A word with one of these extensions is a file name. The NAME of KIND/NAME can end in
    // anything, so such a word counts as a file only if that file exists.
    std::error_code ignored;
    const bool is_path = parts.size() != 2 || std::filesystem::is_regular_file(word, ignored);
    const std::filesystem::path file(is_path ? word : "");
    if (Contains({".yaml", ".yml", ".json", ".gz", ".zip"}, file.extension().string())) {
      return Fail("unexpected ", Quoted(word),
                  " after check; a file needs a flag before it, such as -f or --from");
    }
    const auto slashes = static_cast<size_t>(std::ranges::count(word, '/'));
    if (slashes > 1 || parts.size() != slashes + 1 ||
        (slashes == 1 ? word.find(',') != std::string::npos : Split(word, ',').empty())) {
      return Fail("expected KIND or KIND/NAME, found ", Quoted(word));
    }
    if (!Contains(kinds, parts.front())) kinds.push_back(parts.front());
    if (slashes == 1) names.push_back(parts.back());
  }
  if (!line.manifests.empty()) return Fail("give KIND/NAME or -f, but not both");
  if (line.filters.contains("kind") || (!names.empty() && line.filters.contains("name"))) {
    return Fail("give KIND/NAME, or --kind and --name, but not both");
  }
  line.filters["kind"] = Join(kinds, ",");
  if (names.empty()) return {};
  // With several kinds, `name` would match each name in every kind, so `object` is used.
  const bool one_kind = kinds.size() == 1 && names.size() == line.operands.size();
  line.filters[one_kind ? "name" : "object"] = Join(one_kind ? names : line.operands, ",");
  return {};
}

}  // namespace

Result<> TranslateSelection(CommandLine& line) {
  auto& filters = line.filters;
  if (const auto all = filters.extract("all-namespaces"); all && all.mapped().starts_with("true")) {
    if (filters.contains("namespace")) return Fail("give -A or --namespace, but not both");
  }
  if (const auto given = filters.extract("team")) {
    Strings labels = Split(filters["label"], ',');
    const Strings teams = Split(given.mapped(), ',');
    for (const std::string& team : teams.empty() ? Strings{""} : teams) {
      labels.push_back(Cat(kTeamLabel, "=", team));
    }
    filters["label"] = Join(labels, ",");
  }
  if (line.command != Command::kCheck || line.operands.empty()) return {};
  return TranslateOperands(line);
}

Result<Filters> FiltersOfOneObject(const CommandLine& line) {
  const std::string asked = Join(line.operands, "/");
  const Strings words = Split(asked, '/');
  if (words.size() != 2 || asked.find(',') != std::string::npos) {
    return Fail("expected KIND/NAME, as in widget/web, found ", Quoted(asked));
  }
  Filters filters = line.filters;
  filters["kind"] = words[0];
  filters["name"] = words[1];
  return filters;
}

}  // namespace vitals
