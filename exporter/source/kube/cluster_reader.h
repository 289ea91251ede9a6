#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "exporter/source/kube/discovery.h"
#include "exporter/source/kube/kind_reader.h"
#include "exporter/source/kube/outage_detector.h"
#include "exporter/source/kube/probe.h"
#include "exporter/source/kube/remembered_kinds.h"
#include "exporter/store/store.h"

namespace vitals::kube {

struct ClusterSettings {
  ClusterConfig cluster;
  Planner planner;
  ReadOptions options;
  Timing timing;
};

// Reads one cluster into the store: starts and ends the kinds' readers as discovery says, and
// suspends them all while the cluster is lost. It does no I/O of its own and has no thread.
class ClusterReader {
 public:
  // The wanted kinds are published as syncing at once.
  ClusterReader(Store& store, ClusterSettings settings, unsigned seed,
                WatchLength watch_length = WatchLength());

  // Lists everything again through this transport, which must last until it is replaced.
  void Use(Transport& transport);
  // Drops the transport, and shows every kind as stale with this message.
  void Disconnect(const std::string& why);
  void Reconfigure(ClusterSettings settings);

  // Call it after each poll of the transport; returns the longest wait before the next call.
  Duration Tick();

  const ClusterContext& context() const { return context_; }
  bool lost() const { return detector_.outage().has_value(); }
  // Whether any kind is forbidden.
  bool forbidden() const { return context_.forbidden_lists > 0; }

 private:
  struct InstalledKind {
    explicit InstalledKind(ClusterContext& context) : reader(context) {}

    ServedKind served;
    KindReader reader;
  };
  // How long discovery has lacked a kind.
  struct Absence {
    SteadyTime since;
    Duration lasted = 0s;  // as of the last round of discovery
  };

  template <typename Visitor>
  void ForEachList(Visitor visit);

  void OnDiscovered(const Discovery::Groups& groups, bool changed);
  void TakeGroups(const Discovery::Groups& groups);
  void AddEvidence(std::set<const InstalledKind*>& seen);
  void AwaitEvidence();
  void NoteMissing(const std::set<const InstalledKind*>& seen);
  void OnDiscoveryFailed(const Response& response);
  std::vector<Probe::Subject> ChooseProbed(size_t count);
  void OnProbeAnswered(bool rolled_back);
  void OnProbeFailed(const std::string& path, const Response& response);
  // Suspends every list, if the detector has declared an outage.
  void SuspendAll();

  // Plans the kind again and updates its lists. Returns false if the kind is not wanted.
  bool Apply(InstalledKind& kind);
  void DropUninstalled();
  void LogNotCovered();
  void AddUnmatched(std::vector<Store::Source>& sources);
  std::optional<Failure> DiscoveryFailure(const std::string& group) const;
  void Publish();

  // These are defined in cluster_policies.cc. The first two return when they must be called again.
  SteadyTime TendPolicies();
  SteadyTime ShowPolicies(KindReader& own);
  void RereadOutdated();
  std::string WhyUnread(const Resource& named, const std::string& ns) const;

  ClusterSettings settings_;
  Policies policies_{settings_.planner, std::bind_front(&ClusterReader::WhyUnread, this)};
  ClusterContext context_;
  Discovery discovery_;
  Probe probe_;
  OutageDetector detector_;
  RememberedKinds remembered_;
  std::map<GroupAndKind, InstalledKind> kinds_;
  std::map<GroupAndKind, Absence> missing_;
  std::map<std::string, Failure> failed_groups_;
  std::vector<ServedKind> unread_;        // served, but in no version that is wanted
  std::set<std::string> discovered_for_;  // the selectors that discovery has answered, as spelled

  // What the log last said, so that it says so again only after a change.
  std::set<std::string> not_covered_;
  std::set<std::string> left_out_;
  std::set<std::string> not_checked_;
  std::set<std::string> warnings_;

  SteadyTime evidence_due_;

  SteadyTime policies_due_;  // the policies' own first verdicts wait no longer than this
  SteadyTime next_review_;
  SteadyTime next_reread_;
  bool policies_hidden_ = false;

  bool discovered_ = false;
  // The next round of discovery is compared with `kinds_`, even if it reports no change.
  bool must_compare_ = false;
  size_t probes_ = 0;
  bool changed_ = false;
};

}  // namespace vitals::kube
