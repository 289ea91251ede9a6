#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "base/mutex.h"
#include "exporter/store/feed.h"
#include "exporter/store/sight.h"
#include "exporter/store/snapshot.h"

// Where sources and readers meet.
//
// A source reads each list into a Feed, and publishes its feeds by kind. What is published is
// judged, by one Judge for each cluster. A reader takes a Snapshot of it all.
namespace vitals {

// Thread-safe.
class Store {
 public:
  // If it has feeds, its state is the worst of theirs.
  struct Source : SourceStatus {
    std::vector<std::shared_ptr<Feed>> feeds;
  };

  // The journal may be null, and must outlive the store.
  explicit Store(Clocks clocks = {}, Journal* journal = nullptr)
      : clocks_(std::move(clocks)), journal_(journal) {}

  const Clocks& clocks() const { return clocks_; }
  std::shared_ptr<Feed> NewFeed(ObjectList::Scope scope);

  // Replaces all of the cluster's sources in one step.
  void Publish(const std::string& cluster, std::vector<Source> sources);
  // Replaces the one source of this cluster, group and kind, if that has been published.
  void Update(Source source);
  // As Publish(), for all clusters at once.
  void PublishAll(std::map<std::string, std::vector<Source>> clusters);

  // The error is shown as a source that cannot be read, until an empty message clears it.
  void SetConfigError(std::string message);

  // The custom kinds of a cluster that nothing reads, as KIND.GROUP.
  void SetSkipped(const std::string& cluster, Strings kinds);
  // The skipped kinds of all clusters, each once.
  Strings Skipped() const;

  // Judges whatever is due first, so a snapshot is current even if Sweep() is late.
  Snapshot Read();
  // This looks at the current state, which can be newer than any snapshot.
  Background BackgroundOf(const std::string& cluster, const Reference& object);
  // Judges what is due, and journals which sources have been lost or found. Call it often.
  void Sweep();

  // What is remembered of objects that are out of sight.
  Unseen& unseen() { return unseen_; }
  // Whether a list of this scope may hold any of the unseen objects.
  bool Expects(const ObjectList::Scope& scope);
  // The scope's kind is known not to be installed, so its remembered objects count as deleted.
  void NoteUninstalled(const ObjectList::Scope& scope);
  // Drops what has been out of sight since before `oldest`, and does not call it deleted.
  void Age(WallTime now, WallTime oldest);

  // Call it once unseen() has the memory that an earlier process stored. `blind` are the sources
  // that the earlier process last journalled as lost.
  void Restore(const std::set<KindId>& blind);
  // Journals all memory again, for a database that has lost it.
  void SaveAll();

 private:
  struct Cluster : LockedJudge {
    using LockedJudge::LockedJudge;
    std::vector<Source> sources;  // by group and kind
    bool any_live = false;        // whether any source was live at the last snapshot or sweep
    Sight sight;
  };

  Cluster& ClusterOf(const std::string& name) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Replace(Cluster& cluster, std::vector<Source> sources) const;
  void Show(const Source& source, Judge& judge) const;
  Snapshot Take(bool with_objects) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void SetEvidenceApart(Snapshot& snapshot) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void JournalSight(const Snapshot& unread) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void ForEachList(const std::function<void(Judge&, ObjectList&)>& visit);

  const Clocks clocks_;
  Journal* const journal_;
  Unseen unseen_;

  mutable Mutex mutex_;  // taken before any judge's
  std::map<KindId, WallTime> last_roots_ ABSL_GUARDED_BY(mutex_);
  std::map<std::string, Cluster> clusters_ ABSL_GUARDED_BY(mutex_);  // feeds refer to them
  std::map<std::string, Strings> skipped_ ABSL_GUARDED_BY(mutex_);
  std::string config_error_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace vitals
