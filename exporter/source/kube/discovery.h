#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "exporter/source/kube/group_lookup.h"

namespace vitals::kube {

// Keeps track of which kinds the wanted API groups serve.
//
// Each round asks /apis, which mostly answers 304, and whose aggregated form describes most groups
// in full. The other groups are looked up, several at once: all groups on an old server, any that
// is down, and any with a kind in several versions, because only a lookup gives the storage
// version.
class Discovery {
 public:
  struct Group {
    ServedKinds kinds;
    std::optional<Failure> failure;  // then `kinds` may be incomplete
    bool operator==(const Group&) const = default;
  };
  using Groups = std::map<std::string, Group>;

  struct Handlers {
    std::function<bool(const std::string& group)> wanted;
    // It is called at the end of each round. `changed` compares with the previous call.
    std::function<void(const Groups&, bool changed)> found;
    std::function<void(const Response&)> failed;
  };

  Discovery(ClusterContext& context, Handlers handlers)
      : context_(context), handlers_(std::move(handlers)), call_(context) {}

  SteadyTime Tick();
  // Drops the round under way and all that earlier ones cached, and starts another.
  void Restart();
  // The kinds of the groups that are not wanted, as far as /apis tells: an old server gives only
  // the groups, and then the kind is "*".
  const std::vector<Resource>& unwanted() const { return unwanted_; }
  // Makes the next round look this group up again, if /apis does not describe it in full.
  void Doubt(const std::string& group);
  void RefreshSoon();

 private:
  // What /apis says of a group.
  struct Listed {
    Strings versions;  // best first
    ServedKinds kinds;
    bool aggregated = false;
    bool needs_lookup = false;
    bool unavailable = false;  // an aggregated API that the server knows to be down

    bool operator==(const Listed&) const = default;
  };
  struct Known {
    Listed listed;
    bool outdated = true;    // the next round looks it up, and waits for that
    bool pending = false;    // its lookup is queued or running
    SteadyTime next_lookup;  // the routine lookup, for which no round waits
    SteadyTime not_before;   // the server has asked to wait
  };

  void AskForGroups();
  void NoteGroup(const Field& group);
  void NoteUnwanted(const std::string& name, const Field& group);
  void OnGroups(const Response& response);
  void TakeListing();
  void QueueLookups();
  SteadyTime RunLookups();
  void OnLookedUp(const std::string& name, GroupLookup::Outcome outcome);
  void DropLookups();

  ClusterContext& context_;
  Handlers handlers_;
  Call call_;
  Cuts cuts_;
  Backoff backoff_;
  SteadyTime next_round_;
  SteadyTime not_before_;  // even RefreshSoon() starts no round before this

  // These collect the response of /apis while it arrives.
  std::map<std::string, Listed> arriving_;
  std::vector<Resource> arriving_unwanted_;
  bool understood_ = false;

  std::string etag_;
  std::map<std::string, Known> known_;
  std::deque<std::string> queued_;
  std::map<std::string, GroupLookup> lookups_;
  std::set<std::string> awaited_;  // the lookups that the round waits for
  size_t lookup_requests_ = 0;     // the requests that all lookups together take
  bool in_round_ = false;          // /apis has answered, and found() is still to be called
  bool changed_ = false;
  Groups groups_;
  std::vector<Resource> unwanted_;
};

}  // namespace vitals::kube
