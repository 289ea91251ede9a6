#include "exporter/serve/history.h"

#include <iostream>

#include "exporter/cli/commands.h"
#include "exporter/cli/incident_report.h"
#include "exporter/cli/merge.h"
#include "exporter/cli/text_table.h"
#include "exporter/state/folder.h"

namespace vitals {
namespace {

// What differs between the commands `history` and `incidents`.
struct Subject {
  HistoryQuery::List list;
  const char* command;
  const char* member;  // the key of the list in the API's answer
  const char* noun;
  Result<ApiAnswer> (*merge)(std::vector<Reply>, const Filters&);
};
constexpr Subject kChanges{HistoryQuery::List::kChanges, "history", "changes", "change",
                           MergeHistory};
constexpr Subject kIncidents{HistoryQuery::List::kIncidents, "incidents", "incidents", "incident",
                             MergeIncidents};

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

Result<ApiAnswer> ReadFolder(const Subject& subject, const Config& config,
                             const Filters& parameters, HistoryQuery query) {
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
    return ApiAnswer::Parse(std::move(text), subject.member);
  };
  auto answer = read(query);
  if (!answer || parameters.contains("limit") || answer->total() <= query.filter.limit) {
    return answer;
  }
  query.filter.limit = answer->total();
  return read(query);
}

// One lost RBAC right can make many kinds unreadable for the same reason. They share one line.
bool UnreadableAlike(const Field& a, const Field& b) {
  const auto same = [&](const char* key) { return a[key].TextOr() == b[key].TextOr(); };
  return a["name"].TextOr().empty() && !a["group"].TextOr().empty() && same("name") &&
         same("cluster") && same("reason") && same("message");
}

// The column for clusters is left out unless they have names.
TextTable TableFor(const std::vector<Field>& items, const Strings& headings) {
  const bool named =
      std::ranges::any_of(items, [](const Field& one) { return bool{one["cluster"]}; });
  return {headings, {.omitted = named ? Strings() : Strings{"CLUSTER"}, .dashes = true}};
}

const char* ColourOfItem(const Field& item) {
  static const bool kWanted = WantsColour();
  return kWanted ? ColourOf(StateOf(item)) : nullptr;
}

void PrintWithTotal(const TextTable& table, const Subject& subject, const ApiAnswer& answer,
                    std::ostream& out) {
  const size_t shown = answer.items().Size();
  if (shown > 0) {
    table.PrintAligned(out);
    out << '\n';
  }
  out << Count(answer.total(), subject.noun)
      << (shown < answer.total() ? Cat("; ", shown, " shown") : "") << '\n';
  if (const auto cut = answer.root()["completeSince"].AsText()) {
    out << "Some " << subject.member << " up to " << Printable(*cut) << " are no longer kept.\n";
  }
}

void PrintChanges(const ApiAnswer& answer, std::ostream& out) {
  const std::vector<Field> changes = answer.items().Items();
  TextTable table = TableFor(
      changes, {"STATE", "TIME", "CLUSTER", "KIND", "NAMESPACE", "NAME", "REASON", "MESSAGE"});
  for (size_t i = 0; i < changes.size(); ++i) {
    const Field& change = changes[i];
    size_t more = 0;
    for (; i + 1 < changes.size() && UnreadableAlike(change, changes[i + 1]); ++i) ++more;
    const auto cell = std::bind_front(TextOf, change);
    table.Add({cell("state"), TimeOf(change, "time"), cell("cluster"),
               Cat(cell("kind"), more == 0 ? "" : Cat(" and ", more, " more")), cell("namespace"),
               cell("name"), cell("reason"), cell("message")},
              ColourOfItem(change));
  }
  PrintWithTotal(table, kChanges, answer, out);
}

void PrintIncidents(const ApiAnswer& answer, std::ostream& out) {
  const std::vector<Field> incidents = answer.items().Items();
  TextTable table = TableFor(incidents, {"SEVERITY", "START", "LENGTH", "CLUSTER", "KIND",
                                         "NAMESPACE", "NAME", "REASON", "AFFECTED", "ID"});
  for (const Field& incident : incidents) {
    const auto cell = std::bind_front(TextOf, incident);
    const size_t affected = incident["affectedTotal"].AsExactUnsigned().value_or(0);
    table.Add({cell("severity"), TimeOf(incident, "start"), LengthOf(incident), cell("cluster"),
               cell("kind"), cell("namespace"), cell("name"), cell("reason"),
               affected > 0 ? Cat(affected) : "", cell("id")},
              ColourOfItem(incident));
  }
  PrintWithTotal(table, kIncidents, answer, out);
}

// Asks the daemons or the folder, has `print` show the answer, and returns the exit code.
int Query(const Subject& subject, const CommandLine& line, const Config& config,
          const Result<Filters>& filters, const std::function<int(const ApiAnswer&)>& print) {
  if (line.server_urls.empty() && config.state_dir.empty()) {
    log::Error(Cat(
        subject.command,
        " needs a state folder to read, as --state-dir DIR, or a daemon to ask, as --server URL"));
    return kExitUsage;
  }
  const auto query = filters.and_then([&](const Filters& given) {
    return HistoryQuery::Parse(subject.list, given, config.now.value_or(WallNow()));
  });
  if (!query) {
    log::Error(query.error());
    return kExitUsage;
  }
  std::vector<Reply> replies =
      AskDaemons(line, config, Cat("/api/v1/", subject.command), *filters, subject.member);
  if (replies.empty()) replies.push_back({.answer = ReadFolder(subject, config, *filters, *query)});
  const bool whole = AllAnswered(replies);
  const auto answer = subject.merge(std::move(replies), *filters);
  if (!answer) {
    if (whole) log::Error(answer.error());
    return kExitCheckUnknown;
  }
  const int code = print(*answer);
  return whole ? code : kExitCheckUnknown;
}

int ReportIncident(const CommandLine& line, const Config& config) {
  const auto newest = FiltersOf(line).map([](Filters filters) {
    filters["limit"] = "1";
    filters["details"] = "true";
    return filters;
  });
  return Query(kIncidents, line, config, newest, [&](const ApiAnswer& found) {
    const std::vector<Field> incidents = found.items().Items();
    if (incidents.empty()) {
      log::Error("no incident matches");
      return kExitFailure;
    }
    if (found.total() > 1) {
      log::Warn(Cat("this is the newest of ", found.total(), " incidents; choose one with --id"));
    }
    const Filters of_it{{"incident", TextOf(incidents.front(), "id")}};
    return Query(kChanges, line, config, of_it, [&](const ApiAnswer& history) {
      PrintIncidentReport(incidents.front(), history.root(), std::cout);
      return 0;
    });
  });
}

}  // namespace

int History(const CommandLine& line, const Config& config) {
  return Query(kChanges, line, config, FiltersOf(line), [&](const ApiAnswer& answer) {
    line.output == "json" ? answer.Print(std::cout) : PrintChanges(answer, std::cout);
    return 0;
  });
}

int Incidents(const CommandLine& line, const Config& config) {
  if (line.output == "markdown") return ReportIncident(line, config);
  return Query(kIncidents, line, config, FiltersOf(line), [&](const ApiAnswer& answer) {
    line.output == "json" ? answer.Print(std::cout) : PrintIncidents(answer, std::cout);
    return 0;
  });
}

}  // namespace vitals
