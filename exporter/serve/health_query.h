#pragma once

#include <array>
#include <map>
#include <string>

#include "exporter/serve/parameters.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// The order in which objects are shown: the five states, then NotReported.
inline constexpr size_t kRanks = kHealthStates.size() + 1;
inline constexpr size_t kNotReportedRank = kRanks - 1;
inline size_t RankOf(const Row& row) {
  return row.not_reported ? kNotReportedRank : static_cast<size_t>(row.state);
}
std::string_view RankName(size_t rank);
using RankCounts = std::array<size_t, kRanks>;

// The parameters of /api/v1/health, which are also `check`'s filters. An empty list allows all.
struct HealthQuery {
  static Result<HealthQuery> Parse(const Parameters& parameters);
  // For the other routes, each of which knows only some of these parameters.
  static HealthQuery Read(ParameterReader& in);

  // A source that cannot be read is selected if it may hold what is asked for.
  bool Selects(const SourceStatus& source) const;
  // If this is false, every object of a selected source is selected.
  bool FiltersObjects() const {
    return !namespaces.empty() || !names.empty() || !search.empty() || !labels.empty() ||
           !cause.empty() || !objects.empty() || !operators.empty();
  }
  bool SelectsName(std::string_view ns, std::string_view name) const;
  // Whether the row has every word of `search`.
  bool Finds(const Row& row, std::string_view operator_name) const;

  Strings clusters;
  Strings groups;
  Strings kinds;  // in lower case: a kind, a plural, or either with its group
  Strings namespaces;
  Strings names;
  Strings objects;  // each KIND or KIND/NAME, with the kind as above
  Strings search;
  Strings operators;
  std::map<std::string, Strings> labels;  // an object needs one of the values of each key
  std::string cause;                      // a root, as KIND.GROUP/NAMESPACE/NAME
  std::function<bool(Row&)> gate;         // for check -f: a filter that may change the row
  std::string passed_over;                // what check -f did not judge, as a JSON list

  // These choose what is listed, and leave the overall state and the counts as they are.
  std::array<bool, kRanks> ranks{};
  bool roots = false;  // leave out what a listed root explains
  size_t offset = 0;
  size_t limit = 1000;

  bool metrics = false;
  bool details = false;
  bool strict = false;
};

}  // namespace vitals
