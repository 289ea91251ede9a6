#include "exporter/state/change_table.h"

#include "base/result.h"

namespace vitals::state {

// AUTOINCREMENT keeps IDs from being reused, since a reader holds IDs between its transactions. The
// index by time covers the columns that the status page filters on.
void CreateChangeTable(Sqlite& db) {
  db.Run(R"(
    CREATE TABLE changes (
      id INTEGER PRIMARY KEY AUTOINCREMENT, written REAL NOT NULL, kind INTEGER NOT NULL,
      uid INTEGER NOT NULL, namespace TEXT NOT NULL, name TEXT NOT NULL, time REAL NOT NULL,
      time_is_bound INTEGER NOT NULL, state TEXT NOT NULL, reason TEXT NOT NULL,
      message TEXT NOT NULL, previous TEXT, labels TEXT NOT NULL);
    CREATE INDEX changes_by_time ON changes (time, id, kind, uid, namespace, name);
    CREATE INDEX changes_by_name ON changes (name, namespace);)");
}

void MigrateChangeTable(Sqlite& db) {
  db.Run("DROP INDEX changes_by_time; ALTER TABLE changes RENAME TO earlier");
  CreateChangeTable(db);
  db.Run("INSERT INTO changes SELECT *, '' FROM earlier; DROP TABLE earlier");
}

void WriteChanges(Sqlite& db, KindTable& kinds, const std::deque<Change>& changes, WallTime now) {
  Statement erase(db, "DELETE FROM changes WHERE time = ? AND kind = ? AND uid = ?");
  Statement insert(db, Cat("INSERT INTO changes (written, ", kChangeColumns,
                           ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"));
  for (const Change& change : changes) {
    const ObjectId& object = change.object;
    const int64_t kind = kinds.IdOf(object.kind);
    std::optional<std::string_view> previous;
    if (change.previous) previous = Name(*change.previous);
    if (change.replaces) erase.Run(*change.replaces, kind, object.uid);
    if (change.OnlyWithdraws()) continue;
    insert.Run(now, kind, object.uid, object.ns, object.name, change.time, change.time_is_bound,
               Name(change.state), change.reason, change.message, previous, change.labels.view());
  }
}

Change ReadChange(const Columns& row, KindTable& kinds) {
  return {.object = row.Object(kinds),
          .time = row.Time(4),
          .time_is_bound = row.Integer(5) != 0,
          .state = row.State(6),
          .reason = row.String(7),
          .message = row.String(8),
          .previous = row.IsNull(9) ? std::nullopt : std::optional(row.State(9)),
          .labels = Interned(row.Json(10))};
}

}  // namespace vitals::state
