#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/text.h"
#include "exporter/state/kind_table.h"

namespace vitals::state {

// Which rows of the history are asked for. An empty list allows all.
struct Filter {
  // Each word and label is a term of an SQL expression, whose depth is limited.
  static constexpr size_t kMostTerms = 100;

  Strings clusters;
  Strings groups;
  Strings kinds;  // as IsCalled() takes them
  Strings operators;
  Strings namespaces;
  Strings names;
  std::map<std::string, Strings> labels;  // one of the values of each key
  Strings words;                          // in lower case
  Strings states;                         // with "notReported" as one
  // An incident's key. For changes: those of that incident and of what it affected.
  std::optional<uint64_t> incident;

  // For incidents alone.
  Strings severities;
  bool blind = false;  // also the blind times that are no incidents

  WallTime since = WallTime::min();
  WallTime until = WallTime::max();
  size_t offset = 0;
  size_t limit = 0;
  bool varied =
      false;  // no object, kind or namespace fills the page while others have rows to show
};

// The filter, as far as it says whose rows it wants, as an SQL condition on the columns kind, uid,
// namespace, name, labels and reason. It also holds for a time of blindness that may hide what is
// asked for.
std::string ConditionOf(const Filter& filter, Sqlite& db, KindTable& kinds);

// These make conditions. One for an empty list always holds.
std::string IsOneOf(std::string_view expression, const Strings& texts);
std::string AllOf(Strings conditions);
inline constexpr const char* kAlways = "1";

}  // namespace vitals::state
