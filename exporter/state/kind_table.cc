#include "exporter/state/kind_table.h"

#include "exporter/state/columns.h"

namespace vitals::state {

int64_t KindTable::IdOf(const KindId& kind) {
  const auto [known, is_new] = ids_.try_emplace(kind);
  if (!is_new) return known->second;
  // A line about a lost source has no plural, which must not erase the stored one.
  Statement(db_,
            "INSERT INTO kinds (cluster, api_group, kind, plural) VALUES (?, ?, ?, ?4) ON CONFLICT "
            "DO UPDATE SET plural = ?4 WHERE ?4 NOT IN ('', plural)")
      .Run(kind.cluster, kind.group, kind.kind, kind.plural);
  Statement select(db_, "SELECT id FROM kinds WHERE cluster = ? AND api_group = ? AND kind = ?");
  if (select.With(kind.cluster, kind.group, kind.kind).Step()) known->second = select.Integer(0);
  return known->second;
}

const KindId& KindTable::At(int64_t id) {
  const auto [known, is_new] = kinds_.try_emplace(id);
  if (!is_new) return known->second;
  Statement select(db_, "SELECT cluster, api_group, kind, plural FROM kinds WHERE id = ?");
  const Columns row(db_, select);
  row.Require(select.With(id).Step());
  return known->second = {row.String(0), row.String(1), row.String(2), row.String(3)};
}

const std::map<int64_t, KindId>& KindTable::All() {
  Statement select(db_, "SELECT id, cluster, api_group, kind, plural FROM kinds");
  for (const Columns row(db_, select); select.Step();) {
    kinds_[row.Integer(0)] = {row.String(1), row.String(2), row.String(3), row.String(4)};
  }
  return kinds_;
}

}  // namespace vitals::state
