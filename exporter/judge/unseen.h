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

// What is remembered of objects that no list shows now: those of an earlier process, of another
// cluster, or outside what is read. They are not gone, and an object that turns up again finds its
// past here. Safe from any thread.
//
// The objects of a cluster whose name is no longer in use count as every cluster's, since it may
// have been renamed. So callers must go by each object's Provenance.
class Unseen {
 public:
  using Test = std::function<bool(const Remembered&)>;

  void SetClusters(std::set<std::string> names);

  void Add(Remembered object);

  // Takes out the past of an object that has been seen.
  std::optional<Remembered> Take(const KindId& kind, const Record& record);
  void Remove(const Remembered& object);
  // Of one kind, in one namespace or all.
  std::vector<Remembered> Select(const KindId& kind, std::string_view ns, const Test& test) const;

  // Those that the cluster may have objects of.
  std::set<KindId> Kinds(const std::string& cluster) const;

  // Dates what has no date yet, and drops what has been unseen since before `oldest`. Returns each
  // that it changed, the dropped with no judgement.
  std::vector<Remembered> Age(WallTime now, WallTime oldest);
  std::vector<Remembered> All() const;

  // The history's last line on this name is its deletion, so a successor needs a line even if it is
  // sound. TakeDeleted() returns whether that is so, once.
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

  // The cluster's own first.
  std::vector<Objects*> Candidates(const KindId& kind) const ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  mutable Mutex mutex_;
  mutable std::map<std::string, OfCluster> clusters_ ABSL_GUARDED_BY(mutex_);
  std::set<std::string> in_use_ ABSL_GUARDED_BY(mutex_);
  std::set<std::string> disused_ ABSL_GUARDED_BY(mutex_);  // of those that have objects here
  absl::flat_hash_set<uint64_t> deleted_ ABSL_GUARDED_BY(mutex_);
  std::deque<uint64_t> deleted_in_order_ ABSL_GUARDED_BY(mutex_);
};

// A record with nothing but the name that may be shown.
Record NameOnly(uint64_t uid, const Record::Key& shown);

}  // namespace vitals
