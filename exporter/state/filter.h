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
  // Each word and label is a term of an SQL expression, and SQLite limits an expression's depth.
  static constexpr size_t kMostTerms = 100;

  Strings clusters;
  Strings groups;
  Strings kinds;  // in any spelling that IsCalled() accepts
  Strings operators;
  Strings namespaces;
  Strings names;
  std::map<std::string, Strings> labels;  // each key must have one of its values
  Strings words;                          // in lower case
  Strings states;                         // "notReported" counts as a state
  // An incident's key. It selects that incident, or the changes of its root and its victims.
  std::optional<uint64_t> incident;

  // These two apply only to incidents.
  Strings severities;
  bool blind = false;  // whether to include the times when a source could not be read

  WallTime since = WallTime::min();
  WallTime until = WallTime::max();
  size_t offset = 0;
  size_t limit = 0;
  // If set, no object, kind or namespace may fill the page while others have rows to show.
  bool varied = false;
};

// The part of the filter that selects objects, as an SQL condition on the columns kind, uid,
// namespace, name, labels and reason. It also matches the unreadable sources that may hide them.
std::string ConditionOf(const Filter& filter, Sqlite& db, KindTable& kinds);

// These build SQL conditions. An empty list gives one that is always true.
std::string IsOneOf(std::string_view expression, const Strings& texts);
std::string AllOf(Strings conditions);
inline constexpr const char* kAlways = "1";

}  // namespace vitals::state
