#include "exporter/serve/history.h"

#include <iostream>

#include "exporter/check/check_table.h"
#include "exporter/cli/commands.h"
#include "exporter/cli/merge.h"
#include "exporter/state/folder.h"

namespace vitals {
namespace {

Result<Filters> FiltersOf(const CommandLine& line) {
  Filters filters = line.filters;
  if (line.operands.empty()) return filters;
  const std::string& word = line.operands.front();
  const size_t slash = word.find('/');
  if (word.empty() || slash == 0 || word.ends_with('/') || slash != word.rfind('/')) {
    return Fail("expected KIND or KIND/NAME, found ", Quoted(word));
  }
  if (!filters.emplace("kind", word.substr(0, slash)).second ||
      (slash != std::string::npos && !filters.emplace("name", word.substr(slash + 1)).second)) {
    return Fail("give KIND/NAME, or --kind and --name, but not both");
  }
  return filters;
}

Result<ApiAnswer> ReadFolder(const Config& config, const Filters& parameters, HistoryQuery query) {
  const auto open = [&]() -> Result<state::Reader> {
    const std::string path = state::Folder(config.state_dir).DatabasePath();
    return state::Reader::Open(path).map_error(
        [&](const state::Fault& fault) { return Cat("cannot read ", path, ": ", fault.message); });
  };
  const auto read = [&](const HistoryQuery& asked) -> Result<ApiAnswer> {
    const auto next = HistoryJson(open, asked);
    if (!next) return Fail(next.error());
    std::string text;
    while ((*next)(text)) {
    }
    return ApiAnswer::Parse(std::move(text), "changes");
  };
  auto answer = read(query);
  if (!answer || parameters.contains("limit") || answer->total() <= query.filter.limit) {
    return answer;
  }
  query.filter.limit = answer->total();
  return read(query);
}

// A lost cluster blinds every kind alike, which should take one line.
bool SameBlindness(const Field& a, const Field& b) {
  const auto same = [&](const char* key) { return a[key].TextOr() == b[key].TextOr(); };
  return a["name"].TextOr().empty() && !a["group"].TextOr().empty() && same("name") &&
         same("cluster") && same("reason") && same("message");
}

void PrintTable(const ApiAnswer& answer, std::ostream& out, bool colour) {
  const std::vector<Field> changes = answer.items().Items();
  const bool clusters =
      std::ranges::any_of(changes, [](const Field& one) { return bool{one["cluster"]}; });
  const auto row = [&](Strings cells) {
    if (!clusters) cells.erase(cells.begin() + 2);
    return cells;
  };
  TextTable table(
      row({"STATE", "TIME", "CLUSTER", "KIND", "NAMESPACE", "NAME", "REASON", "MESSAGE"}));
  for (size_t i = 0; i < changes.size(); ++i) {
    const Field& change = changes[i];
    size_t more = 0;
    for (; i + 1 < changes.size() && SameBlindness(change, changes[i + 1]); ++i) ++more;
    const auto cell = [&](const char* key) { return OrDash(change[key].TextOr()); };
    const auto state = ParseHealth(change["state"].TextOr());
    const bool bound = change["timeIsBound"].AsBool().value_or(false);
    table.Add(row({cell("state"), Cat(bound ? "by " : "", cell("time")), cell("cluster"),
                   Cat(cell("kind"), more == 0 ? "" : Cat(" and ", more, " more")),
                   cell("namespace"), cell("name"), cell("reason"), cell("message")}),
              colour && state ? ColourOf(*state) : nullptr);
  }
  if (!changes.empty()) {
    table.PrintAligned(out);
    out << '\n';
  }
  out << Count(answer.total(), "change")
      << (changes.size() < answer.total() ? Cat("; ", changes.size(), " shown") : "") << '\n';
  if (const auto cut = answer.root()["completeSince"].AsText()) {
    out << "Some changes up to " << Printable(*cut) << " are no longer kept.\n";
  }
}

}  // namespace

int History(const CommandLine& line, const Config& config) {
  if (line.server_urls.empty() && config.state_dir.empty()) {
    log::Error(
        "history needs a state folder to read, as --state-dir DIR, or a daemon to ask, as "
        "--server URL");
    return kExitUsage;
  }
  const auto filters = FiltersOf(line);
  if (!filters) {
    log::Error(filters.error());
    return kExitUsage;
  }
  const auto query = HistoryQuery::Parse(*filters, config.now.value_or(WallNow()));
  if (!query) {
    log::Error(query.error());
    return kExitUsage;
  }
  std::vector<Reply> replies = AskDaemons(line, config, "/api/v1/history", *filters, "changes");
  if (replies.empty()) replies.push_back({.answer = ReadFolder(config, *filters, *query)});
  const bool whole = AllAnswered(replies);
  const auto answer = MergeHistory(std::move(replies), *filters);
  if (!answer) {
    if (whole) log::Error(answer.error());
    return kExitCheckUnknown;
  }
  line.output == "json" ? answer->Print(std::cout) : PrintTable(*answer, std::cout, WantsColour());
  return whole ? 0 : kExitCheckUnknown;
}

}  // namespace vitals
