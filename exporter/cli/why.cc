#include "exporter/serve/why.h"

#include <iostream>

#include "exporter/cli/commands.h"
#include "exporter/cli/one_shot.h"
#include "exporter/cli/remote.h"
#include "exporter/cli/selection.h"
#include "exporter/cli/text_table.h"
#include "exporter/cli/why_text.h"

namespace vitals {
namespace {

Result<ApiAnswer> ReadWhy(Setup& setup, const Filters& filters) {
  std::string json;
  return ParseWhyQuery(filters)
      .and_then([&](const HealthQuery& query) {
        return ReadOnce(setup, [&](const Snapshot& snapshot, Store& store) {
          json = WhyJson(HealthReport(snapshot, query), store,
                         ContextsOf(setup.config.clusters, /*with_kubeconfig=*/true));
        });
      })
      .and_then([&](const Snapshot&) { return ApiAnswer::Parse(std::move(json), "objects"); });
}

// Collects the objects of one list from all the answers, each object once.
std::map<ItemKey, Field> Named(const std::vector<Field>& answers, std::string_view list) {
  std::map<ItemKey, Field> objects;
  for (const Field& answer : answers) {
    for (const Field& one : answer[list].Items()) objects.emplace(KeyOf(one), one);
  }
  return objects;
}

// Each line gives the arguments that select that object alone.
void PrintChoices(const std::map<ItemKey, Field>& objects) {
  constexpr size_t kMostChoices = 20;
  TextTable table({"  ASK FOR", "STATE", "REASON"});
  size_t shown = 0;
  for (const auto& [key, object] : objects) {
    if (shown++ == kMostChoices) break;
    const auto& [cluster, group, kind, ns, name] = key;
    table.Add({Cat("  ", Lower(kind), group.empty() ? "" : ".", group, "/", name,
                   ns.empty() ? "" : " -n ", ns, cluster.empty() ? "" : " --cluster ", cluster),
               TextOf(object, "state"), TextOf(object, "reason")});
  }
  if (!objects.empty()) table.PrintAligned(std::cerr);
  if (shown > kMostChoices) std::cerr << "  and more\n";
}

std::string WhyNotFound(const std::vector<Field>& answers, const Filters& filters) {
  const std::string asked = Cat(filters.at("kind"), "/", filters.at("name"));
  bool is_read = false;
  for (const Field& answer : answers) {
    for (const Field& source : answer["sources"].Items()) {
      if (IsLacking(source)) {
        return Cat("cannot tell whether there is a ", asked, ": ", source["message"].TextOr());
      }
      is_read = is_read || FreshnessOf(source) == Freshness::kLive;
    }
  }
  const auto ns = filters.find("namespace");
  if (is_read) return Cat("there is no ", asked, ns != filters.end() ? " in " + ns->second : "");
  return Cat("nothing of the kind ", Quoted(filters.at("kind")),
             " has a verdict here; --discover and --watch add kinds");
}

int RefuseWhy(const std::string& why, const std::map<ItemKey, Field>& choices = {}) {
  Refuse(why);
  PrintChoices(choices);
  return kExitCheckUnknown;
}

}  // namespace

int Why(const CommandLine& line, Setup setup) {
  const auto filters = FiltersOfOneObject(line);
  if (!filters) return RefuseWhy(filters.error());
  std::vector<Reply> replies = AskDaemons(line, setup.config, "/api/v1/why", *filters, "objects");
  if (replies.empty()) replies.push_back({.answer = ReadWhy(setup, *filters)});
  const bool whole = AllAnswered(replies);
  const std::vector<Field> answers = AnswersIn(replies);
  if (answers.empty()) return kExitCheckUnknown;

  // If several daemons know the object, the one with the worst verdict is shown. An answer that
  // finds the name ambiguous comes before all of those.
  std::erase_if(replies, [](const Reply& reply) { return !reply.answer; });
  const ApiAnswer& worst = *std::ranges::min_element(replies, {}, [](const Reply& reply) {
                              const Field& root = reply.answer->root();
                              return std::tuple(reply.answer->total() == 0, bool{root["tree"]},
                                                StateOf(root), SeverityOf(root["tree"]));
                            })->answer;
  const auto objects = Named(answers, "objects");
  const bool found = objects.size() == 1 && worst.root()["tree"];
  if (line.output == "json" && (found || !worst.root()["tree"])) worst.Print(std::cout);
  if (objects.empty())
    return RefuseWhy(WhyNotFound(answers, *filters), Named(answers, "candidates"));
  if (!found) {
    return RefuseWhy(Cat("several objects are called ", Join(line.operands, "/")), objects);
  }
  if (line.output != "json") PrintWhy(worst.root(), std::cout, WantsColour(), TerminalWidth());
  return ExitCode(std::min(StateOf(worst.root()), whole ? Health::kHealthy : Health::kUnknown));
}

}  // namespace vitals
