#pragma once

#include <functional>
#include <map>
#include <vector>

#include "exporter/judge/journal.h"
#include "exporter/store/source_status.h"

namespace vitals {

// Journals when one cluster's sources become unreadable, and readable again. While none of its
// kinds can be read, that is one outage of the cluster. Not thread-safe.
class Sight {
 public:
  // The cluster's sources, as one Store::Sweep() found them.
  struct Look {
    std::string_view cluster;
    WallTime now;
    SteadyTime steady_now;
    std::vector<const SourceStatus*> unread;
    bool any_live = false;
    bool any_source = false;
    std::function<bool(const KindId&)> is_shown;
  };

  // An earlier process last journalled this source as lost.
  void Restore(const KindId& id) { lost_.try_emplace(id); }
  void Note(const Look& look, Journal& journal);

 private:
  static constexpr SteadyTime kLongAgo = SteadyTime::min();

  struct Loss {
    WallTime dated;
    // If the whole cluster is lost before this time, its outage replaces this source's line.
    SteadyTime provisional_until = kLongAgo;
  };

  // Returns whether the cluster as a whole counts as lost.
  bool NoteOutage(const Look& look, Journal& journal);
  void BeginOutage(const Look& look, const SourceStatus& witness, Journal& journal);

  std::map<KindId, Loss> lost_;  // as last journalled
  SteadyTime recovers_until_ = kLongAgo;
  std::optional<WallTime> first_back_;
};

}  // namespace vitals
