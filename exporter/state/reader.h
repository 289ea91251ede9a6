#pragma once

#include <functional>
#include <memory>
#include <span>

#include "base/result.h"
#include "exporter/state/database.h"
#include "exporter/state/filter.h"
#include "exporter/state/incident_table.h"

namespace vitals::state {

// The rows that a filter has found.
struct Selection {
  size_t total = 0;
  std::vector<int64_t> page;  // their IDs, newest first
  // If rows that the filter might have found were dropped, the time of the latest of them.
  std::optional<WallTime> complete_since;
};

// Answers one request from a database. It reads a few thousand rows at a time and holds no lock in
// between, so that no query keeps the writer waiting. Not thread-safe.
class Reader {
 public:
  using FaultHandler = std::function<void(const Fault&)>;

  // This also works while another process holds the folder.
  static tl::expected<Reader, Fault> Open(const std::string& path, FaultHandler on_fault = {});
  explicit Reader(std::shared_ptr<Database> database, FaultHandler on_fault = {});

  Result<Selection> SelectChanges(const Filter& filter);
  // An incident is found by its root, and by each object that it affected.
  Result<Selection> SelectIncidents(const Filter& filter);

  // These skip rows that have been deleted since they were selected.
  Result<std::vector<Change>> ReadChanges(std::span<const int64_t> ids);
  // `offset` and `limit` page each incident's victims. Those that match the filter come first.
  Result<std::vector<StoredIncident>> ReadIncidents(std::span<const int64_t> ids, size_t offset,
                                                    size_t limit);

 private:
  // What is asked of one table.
  struct Query {
    const char* table;
    const char* time;  // an indexed column, by which the rows are ordered
    std::string condition;
    WallTime oldest;  // no row before it can meet the condition
  };
  // Is called with a slice of the rows as "FROM ... WHERE ...", and the values for ?1 and ?2 in it.
  using SliceVisitor = std::function<void(Sqlite&, const std::string&, WallTime, WallTime)>;

  // Runs one transaction. After a fault it does nothing.
  void Read(const std::function<void(Sqlite&)>& read);
  Result<> Outcome() const;

  // Narrows a query of changes to one incident.
  void NarrowTo(uint64_t incident, Query& query);
  void ForEachSlice(const Query& query, const SliceVisitor& visit);
  Selection Select(const Query& query, const Filter& filter);
  std::vector<int64_t> Varied(const Query& query, size_t limit);
  // The time of the latest dropped row that the filter may match. `lists` is an SQL list of table
  // names.
  std::optional<WallTime> CompleteSince(const char* lists, WallTime since);

  std::shared_ptr<Database> database_;
  FaultHandler on_fault_;
  KindTable kinds_;
  std::string whose_ = kAlways;  // the last filter's ConditionOf()
  std::optional<Fault> fault_;
};

}  // namespace vitals::state
