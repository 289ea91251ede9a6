#include <absl/strings/numbers.h>

#include <charconv>

#include "exporter/serve/health_query.h"
#include "exporter/serve/history.h"

namespace vitals {
namespace {

constexpr size_t kMostAffected = 10'000;

using Parameters = std::map<std::string, std::string>;

std::string TakeParameter(Parameters& parameters, const std::string& name) {
  const auto given = parameters.extract(name);
  return given ? given.mapped() : "";
}

Result<> ParseFilter(Parameters parameters, HistoryQuery& into) {
  state::Filter& filter = into.filter;
  for (const auto& [name, time] : {std::pair("since", &filter.since), {"until", &filter.until}}) {
    const std::string given = TakeParameter(parameters, name);
    const auto ago = ParseDuration(given);
    const auto parsed = ago ? std::optional(into.now - *ago) : ParseTime(given);
    if (parsed) *time = *parsed;
    if (!parsed && !given.empty()) {
      return Fail(name, " must be a duration such as 12h, or an RFC 3339 time");
    }
  }
  if (filter.until < filter.since) return Fail("until must not be before since");

  const auto query = HealthQuery::Parse(parameters);
  if (!query) return Fail(query.error());
  size_t terms = query->search.size();
  for (const auto& [key, values] : query->labels) terms += values.size();
  if (terms > state::Filter::kMostTerms) {
    return Fail("q and label take at most ", state::Filter::kMostTerms, " values together");
  }
  for (size_t rank = 0; rank < kRanks; ++rank) {
    if (query->ranks[rank]) filter.states.emplace_back(RankName(rank));
  }
  if (filter.states.size() == kRanks) filter.states.clear();
  filter.clusters = query->clusters;
  filter.groups = query->groups;
  filter.kinds = query->kinds;
  filter.operators = query->operators;
  filter.namespaces = query->namespaces;
  filter.names = query->names;
  filter.labels = query->labels;
  filter.words = query->search;
  filter.offset = query->offset;
  filter.limit = query->limit;
  into.details = query->details;
  return {};
}

// Takes out those that /api/v1/health does not have, but for the times.
Result<> ParseOwnParameters(Parameters& parameters, HistoryQuery& query) {
  state::Filter& filter = query.filter;
  for (const auto& [name, flag] : {std::pair("varied", &filter.varied), {"blind", &filter.blind}}) {
    *flag = parameters.contains(name);
    const std::string given = TakeParameter(parameters, name);
    if (!given.empty() && !absl::SimpleAtob(given, flag))
      return Fail(name, " must be true or false");
  }
  for (const auto& [name, count] : {std::pair("affectedOffset", &query.affected_offset),
                                    {"affectedLimit", &query.affected_limit}}) {
    const std::string given = TakeParameter(parameters, name);
    if (!given.empty() && !absl::SimpleAtoi(given, count))
      return Fail(name, " must be a whole number");
  }
  if (query.affected_limit > kMostAffected) return Fail("affectedLimit is at most ", kMostAffected);

  filter.severities = Split(Lower(TakeParameter(parameters, "severity")), ',');
  for (const std::string& name : filter.severities) {
    if (ParseSeverity(name)) continue;
    return Fail("unknown severity \"", Shorten(name, 60),
                "\"; choose from critical, warning, info");
  }
  const char* name = query.list == HistoryQuery::List::kChanges ? "incident" : "id";
  if (!parameters.contains(name)) return {};
  const std::string id = TakeParameter(parameters, name);
  const char* end = id.data() + id.size();
  if (id.size() != 16 ||
      std::from_chars(id.data(), end, filter.incident.emplace(), 16).ptr != end) {
    return Fail(name, " must be the ID of one incident, which has 16 hexadecimal digits");
  }
  return {};
}

}  // namespace

Result<HistoryQuery> HistoryQuery::Parse(List list, Parameters parameters, WallTime now) {
  Strings known = {"cluster", "group", "kind",  "namespace", "name",   "q",     "operator",
                   "label",   "state", "since", "until",     "offset", "limit", "varied"};
  if (list == List::kChanges) {
    known.emplace_back("incident");
  } else {
    known.insert(known.end(),
                 {"id", "severity", "blind", "details", "affectedOffset", "affectedLimit"});
  }
  HistoryQuery query{list, now};
  const auto parsed = CheckParameters(parameters, known)
                          .and_then([&] { return ParseOwnParameters(parameters, query); })
                          .and_then([&] { return ParseFilter(std::move(parameters), query); });
  if (!parsed) return Fail(parsed.error());
  if (query.filter.varied && query.filter.offset > 0) return Fail("varied takes no offset");
  return query;
}

}  // namespace vitals
