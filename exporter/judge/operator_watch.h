#pragma once

#include <absl/container/flat_hash_map.h>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "exporter/judge/operator_search.h"
#include "exporter/judge/unseen.h"
#include "exporter/judge/verdict.h"

namespace vitals {

// Finds the operators that are down, and adds the findings for their objects and their workloads.
class OperatorWatch {
 public:
  OperatorWatch(Index& index, const Unseen& unseen) : index_(index), unseen_(unseen) {}

  // Makes the next Update() look again.
  void Invalidate() { due_ = WallTime::min(); }
  // A status or a Lease was written, which matters only if an operator is down or about to be.
  void NoteWrite() {
    if (any_down_) Invalidate();
  }
  // Finds the outages again if that is due, and touches each object whose result differs.
  void Update(WallTime now);
  // Runs Update() before new lists are first judged, if any of their kinds has a known operator.
  void UpdateBefore(const std::vector<ObjectList*>& lists, WallTime now);

  // Adds the finding for an object whose operator is down, and returns the outage's root.
  std::optional<Id> JudgeObject(Object object, Findings& findings, const Ruling& ruling) const;
  // Adds the finding for a workload or Lease that is such a root, and remembers the kinds that a
  // workload operates.
  void JudgeOperator(Object object, Findings& findings, const Ruling& ruling) const;

  // Call it after Advance(). Gives the root of an outage the name of its operator.
  void NameOperator(Object object, Ruling& ruling) const;

  // Whether the memory is that of an operator's workload. If one is deleted, a tombstone takes its
  // place for a day.
  static bool NeedsTombstone(const Memory& memory, WallTime now);
  // The tombstones whose day is over.
  std::vector<Id> Expired() const;

 private:
  struct Outage {
    Id root;
    WallTime since;  // when the operator went down
    WallTime from;   // when it has been down for long enough to count
    std::string detail;

    bool operator==(const Outage&) const = default;
  };
  using Outages = std::map<std::string, std::optional<Outage>, std::less<>>;  // by namespace
  // What one workload or Lease operates, and the outage of which it is the root.
  struct Duty {
    std::set<Id> kinds;
    std::optional<Outage> outage;
    std::string name;  // as in Particulars::dead_operator

    bool operator==(const Duty&) const = default;
  };
  struct Post;

  void AddPosts(const JudgedKind& kind, std::vector<Post>& posts);
  bool IsOutOfSight(Id kind, const std::string& cluster) const;
  std::optional<Outage> Assess(const Post& post, WallTime last_write, WallTime now);
  std::optional<Outage> AssessWorkloads(const Post& post, WallTime last_write, WallTime now);
  void Keep(absl::flat_hash_map<Id, Outages> outages, absl::flat_hash_map<Id, Duty> duties);

  Index& index_;
  const Unseen& unseen_;
  WallTime due_ = WallTime::max();
  bool any_down_ = false;
  absl::flat_hash_map<Id, Outages> outages_;           // by kind; only kinds that have one
  absl::flat_hash_map<Id, Duty> duties_;               // by workload or Lease
  absl::flat_hash_map<Id, WallTime> first_seen_down_;  // the earliest time for each down workload
};

}  // namespace vitals
