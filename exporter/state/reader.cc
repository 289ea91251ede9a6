#include "exporter/state/reader.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/str_join.h>

#include <algorithm>
#include <set>

#include "exporter/state/change_table.h"
#include "exporter/state/eviction.h"

namespace vitals::state {
namespace {

constexpr size_t kRowsOfSlice = 2500;

std::string InRange(const Filter& filter, std::string_view start, std::string_view end) {
  return AllOf(
      {filter.since == WallTime::min() ? kAlways : Cat(end, " >= ", Exact(filter.since)),
       filter.until == WallTime::max() ? kAlways : Cat(start, " <= ", Exact(filter.until))});
}

// Fills a page from rows that come newest first, and leaves room for objects that have few rows.
class VariedPage {
 public:
  explicit VariedPage(size_t limit) : limit_(limit) {}

  void Offer(int64_t id, int64_t kind, const Owner& owner) {
    constexpr size_t kMostOfObject = 3;
    if (++of_object_[owner.object] > kMostOfObject) return;
    const Row row{offered_++, id};
    if (std::max(of_kind_[owner.kind], of_namespace_[owner.ns]) <= limit_ / 3) {
      ++of_kind_[owner.kind];
      ++of_namespace_[owner.ns];
      chosen_.push_back(row);
    } else if (spare_.size() < limit_) {
      spare_.push_back(row);
    } else {
      of_object_.erase(owner.object);
      if (of_kind_[owner.kind] > limit_ / 3) sated_.insert(kind);
    }
  }

  // An SQL condition that skips the kinds which have had their share, however many rows they have.
  std::string Wanted() const { return Cat("kind NOT IN (", absl::StrJoin(sated_, ","), ")"); }

  bool full() const { return chosen_.size() >= limit_; }

  std::vector<int64_t> Finish() && {
    for (auto row = spare_.begin(); row != spare_.end() && !full(); ++row) chosen_.push_back(*row);
    std::ranges::sort(chosen_);
    std::vector<int64_t> ids(chosen_.size());
    std::ranges::transform(chosen_, ids.begin(), &Row::second);
    return ids;
  }

 private:
  using Row = std::pair<size_t, int64_t>;  // its place among those offered, and its ID

  const size_t limit_;
  size_t offered_ = 0;
  absl::flat_hash_map<uint64_t, size_t> of_object_;
  absl::flat_hash_map<uint64_t, size_t> of_kind_;
  absl::flat_hash_map<uint64_t, size_t> of_namespace_;
  std::set<int64_t> sated_;  // the kinds of which no further row is taken
  std::vector<Row> chosen_;
  std::vector<Row> spare_;
};

}  // namespace

tl::expected<Reader, Fault> Reader::Open(const std::string& path, FaultHandler on_fault) {
  auto database = Database::Open(path, Database::Use::kReader);
  if (database && !(*database)->current()) database = (*database)->CopyToMemory();
  if (!database && on_fault) on_fault(database.error());
  if (!database) return tl::unexpected(database.error());
  return Reader(std::move(*database), std::move(on_fault));
}

Reader::Reader(std::shared_ptr<Database> database, FaultHandler on_fault)
    : database_(std::move(database)),
      on_fault_(std::move(on_fault)),
      kinds_(database_->NewKindTable()) {}

void Reader::Read(const std::function<void(Sqlite&)>& read) {
  if (fault_) return;
  fault_ = database_->Read(read);
  if (fault_ && on_fault_) on_fault_(*fault_);
}

Result<> Reader::Outcome() const {
  if (fault_) return Fail("the history cannot be read: ", fault_->message);
  return {};
}

// A row's time and ID never change, so no row is seen twice, whatever is written between slices.
// Any number of rows can share one time, so those at a slice's edge are sliced again by ID.
void Reader::ForEachSlice(const Query& query, const SliceVisitor& visit) {
  const std::string_view time = query.time;
  const std::string from =
      Cat(" FROM ", query.table, " INDEXED BY ", query.table, "_by_time WHERE ");
  const std::string at_edge = Cat(" DESC LIMIT 1 OFFSET ", kRowsOfSlice);
  const std::string wanted = Cat(" AND (", query.condition, ")");
  for (WallTime later = WallTime::max(), edge; later >= query.oldest && !fault_; later = edge) {
    Read([&](Sqlite& db) {
      Statement next(db, Cat("SELECT ", time, from, time, " < ? ORDER BY ", time, at_edge));
      edge = next.With(later).Step() ? next.Time(0) : WallTime::min();
      visit(db, Cat(from, time, " < ?1 AND ", time, " > ?2", wanted), later, edge);
    });
    if (edge == WallTime::min()) return;
    for (int64_t below = INT64_MAX; below > 0 && !fault_;) {
      Read([&](Sqlite& db) {
        const std::string rows = Cat(from, time, " = ?2 AND id < ", below);
        Statement next(db, Cat("SELECT id", rows, " ORDER BY id", at_edge));
        below = next.With(later, edge).Step() ? next.Integer(0) : 0;
        visit(db, Cat(rows, " AND id >= ", below, wanted), later, edge);
      });
    }
  }
}

Selection Reader::Select(const Query& query, const Filter& filter) {
  const size_t offset = filter.offset;
  const size_t limit = filter.limit;
  Selection found;
  ForEachSlice(query, [&](Sqlite& db, const std::string& rows, WallTime later, WallTime earlier) {
    const size_t passed = found.total;
    Statement count(db, "SELECT count(*)" + rows);
    if (count.With(later, earlier).Step()) found.total += count.Integer(0);
    const size_t skipped = offset - std::min(offset, passed);
    if (found.total - passed <= skipped || found.page.size() == limit) return;
    Statement select(db,
                     Cat("SELECT id", rows, " ORDER BY ", query.time, " DESC, id DESC LIMIT ",
                         std::min(limit - found.page.size(), found.total), " OFFSET ", skipped));
    for (select.With(later, earlier); select.Step();) found.page.push_back(select.Integer(0));
  });
  if (filter.varied && found.total > limit) found.page = Varied(query, limit);
  return found;
}

std::vector<int64_t> Reader::Varied(const Query& query, size_t limit) {
  VariedPage page(limit);
  ForEachSlice(query, [&](Sqlite& db, const std::string& rows, WallTime later, WallTime earlier) {
    if (page.full()) return;
    Statement select(db, Cat("SELECT id, kind, namespace, name", rows, " AND ", page.Wanted(),
                             " ORDER BY ", query.time, " DESC, id DESC"));
    for (select.With(later, earlier); !page.full() && select.Step();) {
      const int64_t kind = select.Integer(1);
      page.Offer(select.Integer(0), kind, {kinds_.At(kind), select.Text(2), select.Text(3)});
    }
  });
  return std::move(page).Finish();
}

// A cut's unknown parts become NULL, so the filter's condition on them is not false and it matches.
std::optional<WallTime> Reader::CompleteSince(const char* lists, WallTime since) {
  std::optional<WallTime> latest;
  Read([&](Sqlite& db) {
    Statement select(db, Cat(R"(
      SELECT max(until) FROM (
        SELECT until, kind, name <> '' AS uid, nullif(namespace, '*') AS namespace,
          nullif(name, '*') AS name, nullif(labels, '*') AS labels, NULL AS reason
        FROM cuts WHERE until >= ? AND list IN ()",
                             lists, R"())
      WHERE ()",
                             whose_, ") IS NOT FALSE"));
    if (select.With(since).Step() && !select.IsNull(0)) latest = Columns(db, select).Time(0);
  });
  return latest;
}

void Reader::NarrowTo(uint64_t incident, Query& query) {
  int64_t id = 0;
  Read([&](Sqlite& db) {
    Statement select(db, R"(
      SELECT id, started, (SELECT min(started) FROM affected WHERE incident = incidents.id)
      FROM incidents WHERE key = ? AND NOT hidden)");
    if (!select.With(incident).Step()) return;
    id = select.Integer(0);
    const WallTime start = std::min(select.Time(1), select.Time(select.IsNull(2) ? 1 : 2));
    query.oldest = std::max(query.oldest, start);
  });
  const char* in_its_time = "changes.time BETWEEN it.started AND coalesce(it.ended, changes.time)";
  const char* is_it =
      "(it.kind, it.namespace, it.name) = (changes.kind, changes.namespace, changes.name)";
  query.condition =
      AllOf({query.condition, Cat("EXISTS (SELECT 1 FROM affected AS it WHERE incident = ", id,
                                  " AND ", is_it, " AND ", in_its_time,
                                  ") OR EXISTS (SELECT 1 FROM incidents AS it WHERE it.id = ", id,
                                  " AND ", in_its_time, R"( AND (
        changes.kind = it.kind AND changes.uid IN (it.uid, 0) OR
        changes.uid = 0 AND changes.kind IN (SELECT id FROM kinds WHERE api_group = '' AND
          cluster IN ('', (SELECT cluster FROM kinds WHERE id = it.kind))))))")});
  whose_ = AllOf(
      {whose_, Cat("kind IN (SELECT kind FROM affected WHERE incident = ", id,
                   ") OR (kind, name) IN (SELECT kind, name FROM incidents WHERE id = ", id, ")")});
}

Result<Selection> Reader::SelectChanges(const Filter& filter) {
  Read([&](Sqlite& db) { whose_ = ConditionOf(filter, db, kinds_); });
  const std::string rank = Cat("iif(state = '", Name(kNotReported.state), "' AND reason = '",
                               kNotReported.name, "', 'notReported', state)");
  Query query{"changes", "time",
              AllOf({InRange(filter, "+time", "+time"), whose_, IsOneOf(rank, filter.states)}),
              filter.since};
  if (filter.incident) NarrowTo(*filter.incident, query);
  Selection found = Select(query, filter);
  found.complete_since = CompleteSince("'changes'", query.oldest);
  return Outcome().map([&] { return std::move(found); });
}

Result<Selection> Reader::SelectIncidents(const Filter& filter) {
  Query query{"incidents", "started", "", WallTime::min()};
  Strings conditions = {"NOT hidden", filter.blind || filter.incident ? kAlways : "NOT blind",
                        InRange(filter, "+started", "coalesce(ended, 1e99)")};
  Read([&](Sqlite& db) {
    whose_ = ConditionOf(filter, db, kinds_);
    if (!filter.incident) return;
    Statement select(db, "SELECT id, started FROM incidents WHERE key = ?");
    query.oldest = select.With(*filter.incident).Step() ? select.Time(1) : WallTime::max();
    conditions.push_back(Cat("+id = ", select.Integer(0)));
  });
  conditions.push_back(IsOneOf("state", filter.states));
  conditions.push_back(IsOneOf("severity", filter.severities));
  if (whose_ != kAlways) {
    conditions.push_back(Cat(whose_, " OR affected > 0 AND EXISTS (SELECT 1 FROM affected ",
                             "WHERE incident = incidents.id AND ", whose_, ")"));
  }
  query.condition = AllOf(conditions);
  Selection found = Select(query, filter);
  found.complete_since =
      CompleteSince(whose_ == kAlways ? "'incidents'" : "'incidents', 'affected'", filter.since);
  return Outcome().map([&] { return std::move(found); });
}

Result<std::vector<Change>> Reader::ReadChanges(std::span<const int64_t> ids) {
  std::vector<Change> changes;
  Read([&](Sqlite& db) {
    Statement select(db, Cat("SELECT ", kChangeColumns, " FROM changes WHERE id = ?"));
    for (const int64_t id : ids) {
      if (select.With(id).Step()) changes.push_back(ReadChange({db, select}, kinds_));
    }
  });
  return Outcome().map([&] { return std::move(changes); });
}

Result<std::vector<StoredIncident>> Reader::ReadIncidents(std::span<const int64_t> ids,
                                                          size_t offset, size_t limit) {
  std::vector<StoredIncident> incidents;
  while (!ids.empty() && !fault_) {
    Read([&](Sqlite& db) {
      Statement select(db, Cat("SELECT ", kIncidentColumns, " FROM incidents WHERE id = ?"));
      Statement victims(
          db, Cat("SELECT ", kVictimColumns, " FROM affected WHERE incident = ? ORDER BY ",
                  whose_ == kAlways ? "" : Cat("(", whose_, ") DESC, "),
                  "kind, namespace, name LIMIT ? OFFSET ?"));
      for (size_t rows = 0; !ids.empty() && rows < kRowsOfSlice; ids = ids.subspan(1)) {
        if (!select.With(ids.front()).Step()) continue;
        StoredIncident& incident = incidents.emplace_back(ReadIncident({db, select}, kinds_));
        if (offset >= incident.affected_total) continue;
        rows += incident.affected_total;
        for (victims.With(ids.front(), limit, offset); victims.Step();) {
          incident.affected.push_back(ReadVictim({db, victims}, kinds_));
        }
      }
    });
  }
  return Outcome().map([&] { return std::move(incidents); });
}

}  // namespace vitals::state
