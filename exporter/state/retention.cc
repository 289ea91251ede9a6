#include "exporter/state/retention.h"

#include "base/result.h"
#include "exporter/state/columns.h"
#include "exporter/state/eviction.h"

namespace vitals::state {

void Retention::Expire(const char* expired, WallTime oldest) {
  const auto cut_kinds = [&](const std::string& time, const std::string& rows) {
    Statement(db_,
              Cat("INSERT INTO cuts SELECT '", rows_.table, "', kind, '*', '*', '*', max(", time,
                  ") FROM ", rows,
                  " GROUP BY +kind ON CONFLICT DO UPDATE SET until = max(until, excluded.until)"))
        .Run(oldest);
    Statement(db_, Cat("DELETE FROM ", rows)).Run(oldest);
  };
  cut_kinds(Cat("min(?1, ", rows_.time, ")"), Cat(rows_.table, " WHERE ", expired));
  cut_kinds("until",
            Cat("cuts WHERE list = '", rows_.table, "' AND namespace <> '*' AND until < ?1"));
}

void Retention::Plan(size_t count, size_t capacity) {
  std::vector<int64_t> ids;
  std::vector<Owner> owners;
  Statement select(db_, Cat("SELECT id, kind, namespace, ", rows_.object, " FROM ", rows_.table,
                            " WHERE ", rows_.condition, " ORDER BY ", rows_.time, ", id"));
  while (select.Step()) {
    ids.push_back(select.Integer(0));
    owners.emplace_back(kinds_.At(select.Integer(1)), select.Text(2), select.Text(3));
  }
  for (const size_t row : ChooseEvicted(owners, count, capacity)) planned_.push_back(ids[row]);
}

void Retention::Limit(size_t capacity) {
  constexpr size_t kPlansInATable = 32;
  const auto count = [&](std::string_view where) {
    return static_cast<size_t>(db_.Integer(Cat("SELECT count(*) FROM ", rows_.table, where)));
  };
  // SQLite counts a whole table without reading its rows.
  size_t held = count("");
  if (held > capacity && rows_.condition != std::string_view("1")) {
    held = count(Cat(" WHERE ", rows_.condition));
  }
  if (held < capacity || held > capacity + planned_.size()) planned_.clear();
  if (held <= capacity) return;

  Cuts cuts;
  Statement erase(db_, Cat("DELETE FROM ", rows_.table, " WHERE id = ? AND ", rows_.condition,
                           " RETURNING kind, namespace, name, labels, ", rows_.time));
  for (const Columns row(db_, erase); held > capacity; planned_.pop_front()) {
    if (planned_.empty()) Plan(held - capacity + capacity / kPlansInATable, capacity);
    if (planned_.empty() || db_.failed()) return;
    for (erase.With(planned_.front()); erase.Step(); --held) {
      cuts.Add({kinds_.At(row.Integer(0)), row.String(1), row.String(2), row.String(3)},
               row.Time(4));
    }
  }
  Note(cuts);
}

void Retention::Note(const Cuts& cuts) {
  if (cuts.all.empty()) return;
  Cuts stored;
  Statement select(db_, "SELECT kind, namespace, name, labels, until FROM cuts WHERE list = ?");
  select.With(rows_.table);
  for (const Columns row(db_, select); select.Step();) {
    stored.all[{kinds_.At(row.Integer(0)), row.String(1), row.String(2), row.String(3)}] =
        row.Time(4);
  }
  Statement save(db_, "REPLACE INTO cuts VALUES (?, ?, ?, ?, ?, ?)");
  for (const auto& [of, time] : cuts.all) {
    const int64_t kind = kinds_.IdOf(of.kind);
    const auto& [kept, until] = stored.Add({kinds_.At(kind), of.ns, of.name, of.labels}, time);
    save.Run(rows_.table, kind, kept.ns, kept.name, kept.labels, until);
  }
}

}  // namespace vitals::state
