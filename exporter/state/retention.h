#pragma once

#include <deque>

#include "exporter/state/cuts.h"
#include "exporter/state/kind_table.h"

namespace vitals::state {

// Holds one table of the history to its limits, and notes in the table `cuts` what that cost.
class Retention {
 public:
  // The table must have the columns id, kind, namespace, name and labels.
  struct Rows {
    const char* table;
    const char* time;             // a row's, as the cuts tell it
    const char* condition = "1";  // for those that may go
    const char* object = "name";  // which shares the rows out within a kind and namespace
  };

  Retention(Sqlite& db, KindTable& kinds, Rows rows) : db_(db), kinds_(kinds), rows_(rows) {}

  // Drops the rows for which `expired` holds; in that, ?1 is `oldest`.
  void Expire(const char* expired, WallTime oldest);
  // Drops the rows past this number, by ChooseEvicted().
  void Limit(size_t capacity);
  // For rows that were dropped before they reached the table.
  void Note(const Cuts& cuts);

 private:
  void Plan(size_t count, size_t capacity);

  Sqlite& db_;
  KindTable& kinds_;
  const Rows rows_;
  std::deque<int64_t> planned_;  // the next to go: choosing them takes a look at every row
};

}  // namespace vitals::state
