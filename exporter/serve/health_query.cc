#include "exporter/serve/health_query.h"

#include <absl/strings/numbers.h>

#include <algorithm>
#include <functional>

namespace vitals {
namespace {

bool Allows(const Strings& filter, std::string_view value) {
  return filter.empty() || Contains(filter, value);
}

Result<std::array<bool, kRanks>> ParseRanks(const Strings& names) {
  Strings known;
  for (size_t rank = 0; rank < kRanks; ++rank) known.push_back(Lower(RankName(rank)));
  std::array<bool, kRanks> ranks{};
  ranks.fill(names.empty());
  for (const std::string& name : names) {
    const auto found = std::find(known.begin(), known.end(), name);
    if (found == known.end()) {
      return Fail("unknown state \"", Shorten(name, 60), "\"; choose from ", Join(known, ", "));
    }
    ranks[found - known.begin()] = true;
  }
  return ranks;
}

}  // namespace

size_t RankOf(Health state, std::string_view reason) {
  const bool not_reported = state == kNotReported.state && reason == kNotReported.name;
  return not_reported ? kRanks - 1 : static_cast<size_t>(state);
}

std::string_view RankName(size_t rank) {
  return rank == kRanks - 1 ? "notReported" : Name(kHealthStates[rank]);
}

Result<> CheckParameters(const std::map<std::string, std::string>& given, const Strings& known) {
  for (const auto& [name, value] : given) {
    if (Contains(known, name)) continue;
    return Fail("unknown parameter \"", Shorten(name, 60), "\"; the nearest is \"",
                Nearest(name, known), "\"");
  }
  return {};
}

Result<HealthQuery> HealthQuery::Parse(const std::map<std::string, std::string>& parameters) {
  HealthQuery query;
  Strings known;
  std::string error;
  const auto text = [&](const std::string& name) {
    known.push_back(name);
    const auto given = parameters.find(name);
    return given == parameters.end() ? "" : given->second;
  };
  const auto count = [&](const std::string& name, size_t& value) {
    const std::string given = text(name);
    if (!given.empty() && !absl::SimpleAtoi(given, &value))
      error = name + " must be a whole number";
  };
  const auto flag = [&](const std::string& name, bool& value) {
    const std::string given = text(name);
    value = parameters.contains(name);  // as in ?strict
    if (!given.empty() && !absl::SimpleAtob(given, &value)) error = name + " must be true or false";
  };

  query.clusters = Split(text("cluster"), ',');
  query.groups = Split(Lower(text("group")), ',');
  query.kinds = Split(Lower(text("kind")), ',');
  query.namespaces = Split(text("namespace"), ',');
  query.names = Split(text("name"), ',');
  query.objects = Split(text("object"), ',');
  query.search = Split(Lower(Join(Split(text("q"), ','), " ")), ' ');
  query.operators = Split(text("operator"), ',');
  for (const std::string& label : Split(text("label"), ',')) {
    const size_t equals = label.find('=');
    if (equals == std::string::npos) error = "label must be KEY=VALUE, as in team=blue";
    query.labels[label.substr(0, equals)].push_back(label.substr(equals + 1));
  }
  query.cause = text("cause");
  if (!query.cause.empty() && std::ranges::count(query.cause, '/') < 2) {
    error = "cause must be KIND.GROUP/NAMESPACE/NAME";
  }
  if (query.cause.find(',') != std::string::npos) error = "cause takes only one root";
  flag("roots", query.roots);
  flag("details", query.details);
  count("offset", query.offset);
  count("limit", query.limit);
  flag("metrics", query.metrics);
  flag("strict", query.strict);
  const auto ranks = ParseRanks(Split(Lower(text("state")), ','));

  if (const auto checked = CheckParameters(parameters, known); !checked) {
    return Fail(checked.error());
  }
  if (!ranks) return Fail(ranks.error());
  if (!error.empty()) return Fail(error);
  query.ranks = *ranks;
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
