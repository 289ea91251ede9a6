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

// Which operators are down, and what that means for their objects and for their own workloads.
class OperatorWatch {
 public:
  OperatorWatch(Index& index, const Unseen& unseen) : index_(index), unseen_(unseen) {}

  // Something has changed that could bear on it.
  void Doubt() { due_ = WallTime::min(); }
  // The same, if an operator is down or about to be: a status has been written.
  void NoteWrite() {
    if (any_down_) Doubt();
  }
  // Works it out anew if need be, and touches each object for which anything has changed.
  void Update(WallTime now);
  // The same, before these lists are first judged.
  void Meet(const std::vector<ObjectList*>& lists, WallTime now);

  // Adds the finding for an object whose operator is down, and returns the root of that.
  std::optional<Id> JudgeObject(Object object, Findings& findings, Ruling& ruling) const;
  // Adds the finding for a workload or Lease that is such a root, and remembers whose operator it
  // is.
  void JudgeOperator(Object object, Findings& findings, const Ruling& ruling) const;

  // Whether the memory is that of an operator's workload, whose place is kept for a day when it is
  // deleted.
  static bool IsMissed(const Memory& memory, WallTime now);
  // Those whose day is over.
  std::vector<Id> Expired() const;

 private:
  struct Outage {
    Id root;
    WallTime since;  // it has been down, and counts as that from the next
    WallTime from;
    std::string detail;

    bool operator==(const Outage&) const = default;
  };
  using Outages = std::map<std::string, std::optional<Outage>, std::less<>>;  // by namespace
  struct Duty {
    std::set<Id> kinds;
    std::optional<Outage> outage;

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
  absl::flat_hash_map<Id, Outages> outages_;           // by kind, of those that have any
  absl::flat_hash_map<Id, Duty> duties_;               // by workload or Lease
  absl::flat_hash_map<Id, WallTime> first_seen_down_;  // of workloads that do not date it
};

}  // namespace vitals
