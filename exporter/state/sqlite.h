#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/time.h"

struct sqlite3;
struct sqlite3_stmt;

namespace vitals::state {

struct Fault {
  enum class Cause { kFull, kReadOnly, kDamaged, kNewer, kInUse, kBusy, kOther };

  // `number` is an errno.
  static Fault OfSystem(std::string_view what, int number);

  Cause cause;
  std::string message;
};

// A connection to SQLite. It keeps its first fault and does nothing after it, so a caller can run
// many statements and check once. Not thread-safe.
class Sqlite {
 public:
  // A statement must not outlive its connection.
  class Statement {
   public:
    Statement(Sqlite& db, const std::string& sql);

    // Resets the statement and binds these parameters, whose text must stay alive while it runs.
    template <typename... Values>
    Statement& With(const Values&... values) {
      Reset();
      int index = 0;
      (Bind(++index, values), ...);
      return *this;
    }
    // False after the last row, or a fault.
    bool Step();
    // Runs a statement that returns no rows, and returns whether it changed any.
    template <typename... Values>
    bool Run(const Values&... values) {
      With(values...).Step();
      return db_.Changed();
    }

    bool IsNull(int column) const;
    int64_t Integer(int column) const;
    WallTime Time(int column) const;
    std::string_view Text(int column) const;

   private:
    void Reset();
    void BindInteger(int index, int64_t value);
    void Bind(int index, std::integral auto value) {
      BindInteger(index, static_cast<int64_t>(value));
    }
    void Bind(int index, WallTime value);
    void Bind(int index, std::string_view value);
    void Bind(int index, std::nullopt_t);
    template <typename Value>
    void Bind(int index, const std::optional<Value>& value) {
      value ? Bind(index, *value) : Bind(index, std::nullopt);
    }

    Sqlite& db_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
  };

  // The path may be ":memory:".
  Sqlite(const std::string& path, bool create);

  void Run(const std::string& sql);
  // The first column of the first row.
  int64_t Integer(const std::string& sql);
  // Replaces the contents of `other` with a copy of this database.
  void CopyTo(Sqlite& other);

  void Fail(Fault fault);
  // Rolls back what a fault left open, and makes the connection usable again.
  std::optional<Fault> TakeFault();
  bool failed() const { return fault_.has_value(); }

 private:
  void Check(int code);
  bool Changed() const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> db_;
  std::optional<Fault> fault_;
};

using Statement = Sqlite::Statement;

// Seconds as text that reads back as the same number, in SQL or JSON.
std::string Exact(Duration span);
inline std::string Exact(WallTime time) { return Exact(time.time_since_epoch()); }

}  // namespace vitals::state
