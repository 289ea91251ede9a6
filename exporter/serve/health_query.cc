#include "exporter/serve/health_query.h"

#include <algorithm>
#include <functional>

namespace vitals {
namespace {

bool Allows(const Strings& filter, std::string_view value) {
  return filter.empty() || Contains(filter, value);
}

std::array<bool, kRanks> ReadRanks(ParameterReader& in) {
  const Strings names = Split(Lower(in.Text("state")), ',');
  Strings known;
  for (size_t rank = 0; rank < kRanks; ++rank) known.push_back(Lower(RankName(rank)));
  std::array<bool, kRanks> ranks{};
  ranks.fill(names.empty());
  for (const std::string& name : names) {
    const auto found = std::find(known.begin(), known.end(), name);
    if (found == known.end()) {
      in.Refuse(Cat("unknown state \"", Shorten(name, 60), "\"; choose from ", Join(known, ", ")));
      break;
    }
    ranks[found - known.begin()] = true;
  }
  return ranks;
}

}  // namespace

std::string_view RankName(size_t rank) {
  return rank == kNotReportedRank ? "notReported" : Name(kHealthStates[rank]);
}

Result<HealthQuery> HealthQuery::Parse(const Parameters& parameters) {
  ParameterReader in(parameters, {"cluster", "group", "kind", "namespace", "name", "object", "q",
                                  "operator", "label", "cause", "roots", "details", "offset",
                                  "limit", "metrics", "strict", "state"});
  return in.Finish(Read(in));
}

HealthQuery HealthQuery::Read(ParameterReader& in) {
  HealthQuery query;
  query.ranks = ReadRanks(in);
  query.clusters = Split(in.Text("cluster"), ',');
  query.groups = Split(Lower(in.Text("group")), ',');
  query.kinds = Split(Lower(in.Text("kind")), ',');
  query.namespaces = Split(in.Text("namespace"), ',');
  query.names = Split(in.Text("name"), ',');
  query.objects = Split(in.Text("object"), ',');
  query.search = Split(Lower(Join(Split(in.Text("q"), ','), " ")), ' ');
  query.operators = Split(in.Text("operator"), ',');
  for (const std::string& label : Split(in.Text("label"), ',')) {
    const size_t equals = label.find('=');
    if (equals == std::string::npos) in.Refuse("label must be KEY=VALUE, as in team=blue");
    query.labels[label.substr(0, equals)].push_back(label.substr(equals + 1));
  }
  query.cause = in.Text("cause");
  if (!query.cause.empty() && std::ranges::count(query.cause, '/') < 2) {
    in.Refuse("cause must be KIND.GROUP/NAMESPACE/NAME");
  }
  if (query.cause.find(',') != std::string::npos) in.Refuse("cause takes only one root");
  in.Read("roots", query.roots);
  in.Read("details", query.details);
  in.Read("offset", query.offset);
  in.Read("limit", query.limit);
  in.Read("metrics", query.metrics);
  in.Read("strict", query.strict);
  return query;
}

bool HealthQuery::Selects(const SourceStatus& source) const {
  if (std::holds_alternative<BadInput>(source.subject)) return true;
  const auto any = [&](const Strings& filter,
                       bool (SourceStatus::*test)(const std::string&) const) {
    return filter.empty() || std::ranges::any_of(filter, std::bind_front(test, &source));
  };
  return Allows(clusters, source.cluster) && any(groups, &SourceStatus::MayBeInGroup) &&
         any(kinds, &SourceStatus::MayBeNamed);
}

bool HealthQuery::SelectsName(std::string_view ns, std::string_view name) const {
  return Allows(namespaces, ns) && Allows(names, name);
}

bool HealthQuery::Finds(const Row& row, std::string_view operator_name) const {
  const std::string kind = row.source->kind();
  const std::string text =
      Lower(Cat(row.source->cluster, " ", row.source->group(), " ", operator_name, " ", kind, "/",
                row.name(), " ", kind, "/", row.ns(), "/", row.name(), " ", row.reason));
  return std::ranges::all_of(
      search, [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

}  // namespace vitals
