#include <charconv>

#include "exporter/serve/health_query.h"
#include "exporter/serve/history.h"

namespace vitals {
namespace {

constexpr size_t kMostAffected = 10'000;

void ReadTimes(ParameterReader& in, WallTime now, state::Filter& filter) {
  for (const auto& [name, time] : {std::pair("since", &filter.since), {"until", &filter.until}}) {
    const std::string given = in.Text(name);
    const auto ago = ParseDuration(given);
    if (const auto parsed = ago ? std::optional(now - *ago) : ParseTime(given)) {
      *time = *parsed;
    } else if (!given.empty()) {
      in.Refuse(Cat(name, " must be a duration such as 12h, or an RFC 3339 time"));
    }
  }
  if (filter.until < filter.since) in.Refuse("until must not be before since");
}

// Reads the parameters that /api/v1/health has too.
void ReadSharedParameters(ParameterReader& in, HistoryQuery& into) {
  state::Filter& filter = into.filter;
  const HealthQuery query = HealthQuery::Read(in);
  size_t terms = query.search.size();
  for (const auto& [key, values] : query.labels) terms += values.size();
  if (terms > state::Filter::kMostTerms) {
    in.Refuse(Cat("q and label take at most ", state::Filter::kMostTerms, " values together"));
  }
  for (size_t rank = 0; rank < kRanks; ++rank) {
    if (query.ranks[rank]) filter.states.emplace_back(RankName(rank));
  }
  if (filter.states.size() == kRanks) filter.states.clear();
  filter.clusters = query.clusters;
  filter.groups = query.groups;
  filter.kinds = query.kinds;
  filter.operators = query.operators;
  filter.namespaces = query.namespaces;
  filter.names = query.names;
  filter.labels = query.labels;
  filter.words = query.search;
  filter.offset = query.offset;
  filter.limit = query.limit;
  into.details = query.details;
}

void ReadIncidentId(ParameterReader& in, const std::string& name, state::Filter& filter) {
  if (!in.Has(name)) return;
  const std::string id = in.Text(name);
  const char* end = id.data() + id.size();
  if (id.size() != 16 ||
      std::from_chars(id.data(), end, filter.incident.emplace(), 16).ptr != end) {
    in.Refuse(name + " must be the ID of one incident, which has 16 hexadecimal digits");
  }
}

void ReadIncidentParameters(ParameterReader& in, HistoryQuery& query) {
  in.Read("blind", query.filter.blind);
  in.Read("affectedOffset", query.affected_offset);
  in.Read("affectedLimit", query.affected_limit);
  if (query.affected_limit > kMostAffected)
    in.Refuse(Cat("affectedLimit is at most ", kMostAffected));
  query.filter.severities = Split(Lower(in.Text("severity")), ',');
  for (const std::string& name : query.filter.severities) {
    if (ParseSeverity(name)) continue;
    in.Refuse(
        Cat("unknown severity \"", Shorten(name, 60), "\"; choose from critical, warning, info"));
  }
}

}  // namespace

Result<HistoryQuery> HistoryQuery::Parse(List list, const Parameters& parameters, WallTime now) {
  Strings known = {"cluster", "group", "kind",  "namespace", "name",   "q",     "operator",
                   "label",   "state", "since", "until",     "offset", "limit", "varied"};
  if (list == List::kChanges) {
    known.emplace_back("incident");
  } else {
    known.insert(known.end(),
                 {"id", "severity", "blind", "details", "affectedOffset", "affectedLimit"});
  }
  HistoryQuery query{list, now};
  ParameterReader in(parameters, known);
  ReadIncidentParameters(in, query);
  ReadIncidentId(in, list == List::kChanges ? "incident" : "id", query.filter);
  ReadTimes(in, now, query.filter);
  ReadSharedParameters(in, query);
  in.Read("varied", query.filter.varied);
  if (query.filter.varied && query.filter.offset > 0) in.Refuse("varied takes no offset");
  return in.Finish(std::move(query));
}

}  // namespace vitals
