#pragma once

#include <absl/container/btree_set.h>
#include <absl/container/flat_hash_set.h>

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/mutex.h"
#include "exporter/judge/journal.h"

namespace vitals {

// The memory of objects that no list has now: those of an earlier process, of another cluster, or
// outside the scope that is read. They are not known to be deleted, and one that reappears gets its
// memory back. Thread-safe.
//
// A cluster whose name is no longer in use may have been renamed, so its objects are offered to
// every cluster. Callers must check each object's Provenance.
class Unseen {
 public:
  using Test = std::function<bool(const Remembered&)>;

  void SetClusters(std::set<std::string> names);

  void Add(Remembered object);

  // Removes and returns the memory of an object that has reappeared.
  std::optional<Remembered> Take(const KindId& kind, const Record& record);
  void Remove(const Remembered& object);
  // The objects of one kind that pass the test, in one namespace or, if `ns` is empty, in all.
  std::vector<Remembered> Select(const KindId& kind, std::string_view ns, const Test& test) const;

  // The kinds of which the cluster may have objects here.
  std::set<KindId> Kinds(const std::string& cluster) const;

  // Sets `unseen_since` where it is missing, and drops the objects unseen since before `oldest`.
  // Returns the objects that it changed; a dropped one has no judgement.
  std::vector<Remembered> Age(WallTime now, WallTime oldest);
  std::vector<Remembered> All() const;

  // Notes that the history's last line for this name is a deletion, so that a new object of that
  // name gets a line even if it is healthy. TakeDeleted() returns true once for each such name.
  void NoteDeleted(const KindId& kind, const Record::Key& shown);
  bool TakeDeleted(const KindId& kind, const Record::Key& shown);

 private:
  struct ByName {
    using is_transparent = void;
    using Name = std::tuple<std::string_view, std::string_view, uint64_t>;

    static Name Of(const Name& name) { return name; }
    static Name Of(const Record& one) { return {one.key().ns, one.shown_name(), one.header().uid}; }
    static Name Of(const Remembered& one) { return Of(one.record); }
    bool operator()(const auto& a, const auto& b) const { return Of(a) < Of(b); }
  };
  using Objects = absl::btree_set<Remembered, ByName>;
  using OfCluster = std::map<std::pair<std::string, std::string>, Objects>;  // by group and kind

  // The kind's objects in its own cluster, and then in the clusters that are no longer in use.
  std::vector<Objects*> Candidates(const KindId& kind) const ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  mutable Mutex mutex_;
  mutable std::map<std::string, OfCluster> clusters_ ABSL_GUARDED_BY(mutex_);
  std::set<std::string> in_use_ ABSL_GUARDED_BY(mutex_);
  std::set<std::string> disused_ ABSL_GUARDED_BY(mutex_);  // clusters with objects here, not in use
  absl::flat_hash_set<uint64_t> deleted_ ABSL_GUARDED_BY(mutex_);
  std::deque<uint64_t> deleted_in_order_ ABSL_GUARDED_BY(mutex_);
};

// Makes a record that has only a UID, a namespace and the name that may be shown.
Record NameOnly(uint64_t uid, const Record::Key& shown);

}  // namespace vitals
