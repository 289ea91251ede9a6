#include "exporter/state/reader.h"

#include <sqlite3.h>

#include <algorithm>
#include <numeric>

#include "support/catch.h"
#include "support/scratch.h"

namespace vitals::state {
namespace {

// Watches the connections that are opened while it lives. It counts SQLite's instructions, since
// times would depend on the machine.
class Transactions {
 public:
  explicit Transactions(std::function<void()> before_each) : before_each_(std::move(before_each)) {
    watcher_ = this;
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(&Watch));
  }
  Transactions(const Transactions&) = delete;
  Transactions& operator=(const Transactions&) = delete;
  ~Transactions() {
    sqlite3_reset_auto_extension();
    watcher_ = nullptr;
  }

  std::vector<size_t> work = {0};  // of each transaction, in thousands of instructions

 private:
  static int Watch(sqlite3* db, char** /*error*/, const sqlite3_api_routines* /*api*/) {
    sqlite3_progress_handler(db, 1000, &Count, nullptr);
    return sqlite3_trace_v2(db, SQLITE_TRACE_STMT, &Note, nullptr);
  }
  static int Count(void* /*context*/) {
    ++watcher_->work.back();
    return 0;
  }
  static int Note(unsigned /*event*/, void* /*context*/, void* /*statement*/, void* sql) {
    if (std::string_view(static_cast<const char*>(sql)) != "BEGIN") return 0;
    watcher_->before_each_();
    watcher_->work.push_back(0);
    return 0;
  }

  static inline Transactions* watcher_ = nullptr;
  std::function<void()> before_each_;
};

TEST_CASE("a query over 100,000 incidents is many short reads, and lets a writer in between") {
  const Scratch scratch;
  const std::string path = scratch.Path("state.db");
  REQUIRE(!Database::Open(path, Database::Use::kWriter).value()->Write({}, {}, {}, {}));
  // Half of the incidents began in the same second, as in a large outage.
  Sqlite writer(path, false);
  writer.Run(R"(
    PRAGMA synchronous = OFF; PRAGMA busy_timeout = 0;
    INSERT INTO kinds (id, cluster, api_group, kind, plural) VALUES (1, '', 'x.io', 'Thing', '');
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
    INSERT INTO incidents (key, kind, namespace, name, uid, started, start_is_bound, state,
                           severity, reason, reasons, message)
    SELECT n, 1, 'ns-' || (n % 10), 'thing-' || n, n, min(n, 50000), 0, 'degraded', 'warning',
           'Failed', '[]', '' FROM numbers)");

  Transactions seen([&] { writer.Run("UPDATE kinds SET blind = NOT blind"); });
  Reader reader = Reader::Open(path).value();
  const auto check = [&](const Filter& filter, size_t total) {
    seen.work = {0};
    const Selection found = reader.SelectIncidents(filter).value();
    CHECK(found.total == total);
    CHECK(reader.ReadIncidents(found.page, 0, 100)->size() == filter.limit);
    CHECK(20 * std::ranges::max(seen.work) < std::reduce(seen.work.begin(), seen.work.end()));
    CHECK(!writer.failed());
  };
  check({.offset = 99'990, .limit = 10}, 100'000);
  check({.namespaces = {"ns-3"}, .limit = 10, .varied = true}, 10'000);
  check({.words = {"thing/thing-7777"}, .limit = 11}, 11);
}

}  // namespace
}  // namespace vitals::state
