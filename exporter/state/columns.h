#pragma once

#include <string_view>

#include "base/interned.h"
#include "collectors/api/field.h"
#include "exporter/state/kind_table.h"

namespace vitals::state {

// Reads the current row of a statement. SQLite checks the file's structure, but not the values in
// it, so one that cannot be right marks the file as damaged.
class Columns {
 public:
  Columns(Sqlite& db, const Sqlite::Statement& statement) : db_(db), row_(statement) {}

  bool IsNull(int column) const { return row_.IsNull(column); }
  int64_t Integer(int column) const { return row_.Integer(column); }
  std::string_view Text(int column) const { return row_.Text(column); }
  std::string String(int column) const { return std::string(Text(column)); }

  // Reads the first four columns, which must be kind, uid, namespace and name.
  ObjectId Object(KindTable& kinds) const {
    return {kinds.At(Integer(0)), String(2), String(3), static_cast<uint64_t>(Integer(1))};
  }

  // The text must be empty or valid JSON, since it is copied into API answers unchanged.
  std::string_view Json(int column) const {
    thread_local Document document;
    Require(Text(column).empty() || document.Parse(Text(column)).has_value());
    return Text(column);
  }

  // The text must be UTF-8, since it becomes a label value and a bad one would fail every scrape.
  Interned Word(int column) const {
    Require(!FindBadUtf8(Text(column)));
    return Interned(Text(column));
  }

  WallTime Time(int column) const { return Checked(row_.Time(column)); }
  std::optional<WallTime> TimeOrNone(int column) const {
    return IsNull(column) ? std::nullopt : std::optional(Time(column));
  }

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
