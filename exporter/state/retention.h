#pragma once

#include <deque>

#include "exporter/state/cuts.h"
#include "exporter/state/kind_table.h"

namespace vitals::state {

// Keeps one table of the history within its limits, and records what it drops in the table `cuts`.
class Retention {
 public:
  // The table must have the columns id, kind, namespace, name and labels.
  struct Rows {
    const char* table;
    const char* time;             // the column that dates a row
    const char* condition = "1";  // selects the rows that may be dropped
    const char* object = "name";  // groups the rows within a kind and namespace
  };

  Retention(Sqlite& db, KindTable& kinds, Rows rows) : db_(db), kinds_(kinds), rows_(rows) {}

  // Drops the rows for which `expired` holds; in that, ?1 is `oldest`.
  void Expire(const char* expired, WallTime oldest);
  // Drops the rows beyond this number, as ChooseEvicted() picks them.
  void Limit(size_t capacity);
  // Stores cuts. Call it for rows that were dropped before they reached the table.
  void Note(const Cuts& cuts);

 private:
  void Plan(size_t count, size_t capacity);

  Sqlite& db_;
  KindTable& kinds_;
  const Rows rows_;
  // The next rows to drop. They are chosen ahead, since choosing reads the whole table.
  std::deque<int64_t> planned_;
};

}  // namespace vitals::state
