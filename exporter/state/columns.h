#pragma once

#include <string_view>

#include "base/interned.h"
#include "collectors/api/health.h"
#include "exporter/state/sqlite.h"

namespace vitals::state {

// Reads the current row of a statement. SQLite checks the file's structure, but not the values in
// it, so one that cannot be right marks the file as damaged.
class Columns {
 public:
  Columns(Sqlite& db, const Sqlite::Statement& statement) : db_(db), row_(statement) {}

  bool IsNull(int column) const { return row_.IsNull(column); }
  int64_t Integer(int column) const { return row_.Integer(column); }
  std::string_view Text(int column) const { return row_.Text(column); }

  // It becomes a label's value, and a bad one would cost every scrape.
  Interned Word(int column) const {
    Require(!FindBadUtf8(Text(column)));
    return Interned(Text(column));
  }

  WallTime Time(int column) const { return Checked(row_.Time(column)); }

  Health State(int column) const {
    const auto state = ParseHealth(Text(column));
    Require(state.has_value());
    return state.value_or(Health::kUnknown);
  }

  WallTime Checked(WallTime time) const {
    Require(std::abs(UnixSeconds(time)) < 1e13);  // the year 9999 plus the longest duration
    return time;
  }

  void Require(bool sound) const {
    if (!sound) db_.Fail({Fault::Cause::kDamaged, "it holds a value that cannot be right"});
  }

 private:
  Sqlite& db_;
  const Sqlite::Statement& row_;
};

}  // namespace vitals::state
