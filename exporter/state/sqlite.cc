#include "exporter/state/sqlite.h"

#include <absl/strings/str_format.h>
#include <sqlite3.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "base/result.h"

namespace vitals::state {
namespace {

// How long to wait for a lock that another connection holds.
constexpr int kBusyMilliseconds = 5000;

}  // namespace

std::string Exact(Duration span) { return absl::StrFormat("%.17g", span.count()); }

Fault Fault::OfSystem(std::string_view what, int number) {
  Cause cause = Cause::kOther;
  if (number == ENOSPC || number == EDQUOT || number == EFBIG) cause = Cause::kFull;
  if (number == EROFS || number == EACCES || number == EPERM) cause = Cause::kReadOnly;
  return {cause, Cat(what, ": ", std::generic_category().message(number))};
}

Sqlite::Sqlite(const std::string& path, bool create) : db_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
  const int code = sqlite3_open_v2(path.c_str(), &opened, flags, nullptr);
  db_.reset(opened);
  Check(code);
  if (!failed()) sqlite3_busy_timeout(opened, kBusyMilliseconds);
}

// SQLite's detailed messages can quote the file's contents, so only the error code's text is shown.
void Sqlite::Check(int code) {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  const char* message = sqlite3_errstr(code);
  switch (code) {
    case SQLITE_FULL:
      return Fail({Fault::Cause::kFull, message});
    case SQLITE_BUSY:
      return Fail({Fault::Cause::kBusy, message});
    case SQLITE_READONLY:
      return Fail({Fault::Cause::kReadOnly, message});
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return Fail({Fault::Cause::kDamaged, message});
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
      return Fail({Fault::Cause::kDamaged, "its tables are not those of its format"});
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN: {
      int number = sqlite3_system_errno(db_.get());
      if (number == 0) number = errno;
      return Fail(Fault::OfSystem(message, number));
    }
    default:
      return Fail({Fault::Cause::kOther, message});
  }
}

void Sqlite::Fail(Fault fault) {
  if (!failed()) fault_ = std::move(fault);
}

std::optional<Fault> Sqlite::TakeFault() {
  if (failed()) sqlite3_exec(db_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  return std::exchange(fault_, std::nullopt);
}

void Sqlite::Run(const std::string& sql) {
  if (!failed()) Check(sqlite3_exec(db_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

int64_t Sqlite::Integer(const std::string& sql) {
  Statement query(*this, sql);
  return query.Step() ? query.Integer(0) : 0;
}

void Sqlite::CopyTo(Sqlite& other) {
  if (failed()) return;
  sqlite3_backup* backup = sqlite3_backup_init(other.db_.get(), "main", db_.get(), "main");
  Check(backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM);
  Check(sqlite3_backup_finish(backup));
}

bool Sqlite::Changed() const { return !failed() && sqlite3_changes(db_.get()) > 0; }

Sqlite::Statement::Statement(Sqlite& db, const std::string& sql)
    : db_(db), statement_(nullptr, sqlite3_finalize) {
  if (db.failed()) return;
  sqlite3_stmt* prepared = nullptr;
  db.Check(sqlite3_prepare_v2(db.db_.get(), sql.c_str(), -1, &prepared, nullptr));
  statement_.reset(prepared);
}

bool Sqlite::Statement::Step() {
  if (db_.failed()) return false;
  const int code = sqlite3_step(statement_.get());
  db_.Check(code);
  return code == SQLITE_ROW;
}

void Sqlite::Statement::Reset() { sqlite3_reset(statement_.get()); }

void Sqlite::Statement::BindInteger(int index, int64_t value) {
  if (!db_.failed()) db_.Check(sqlite3_bind_int64(statement_.get(), index, value));
}

void Sqlite::Statement::Bind(int index, WallTime value) {
  if (!db_.failed()) db_.Check(sqlite3_bind_double(statement_.get(), index, UnixSeconds(value)));
}

void Sqlite::Statement::Bind(int index, std::string_view value) {
  if (db_.failed()) return;
  db_.Check(sqlite3_bind_text(statement_.get(), index, value.empty() ? "" : value.data(),
                              static_cast<int>(value.size()), SQLITE_STATIC));
}

void Sqlite::Statement::Bind(int index, std::nullopt_t) {
  if (!db_.failed()) db_.Check(sqlite3_bind_null(statement_.get(), index));
}

bool Sqlite::Statement::IsNull(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

int64_t Sqlite::Statement::Integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

WallTime Sqlite::Statement::Time(int column) const {
  return FromUnixSeconds(sqlite3_column_double(statement_.get(), column));
}

std::string_view Sqlite::Statement::Text(int column) const {
  const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  if (text == nullptr) return {};
  return {text, static_cast<size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

}  // namespace vitals::state
