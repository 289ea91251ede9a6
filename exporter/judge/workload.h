#pragma once

#include <optional>
#include <string>
#include <vector>

#include "collectors/api/facts.h"
#include "exporter/judge/events.h"
#include "exporter/judge/index.h"

namespace vitals {

// A Deployment, StatefulSet or DaemonSet with its pods, or the pods that an object owns directly.
struct Workload {
  static Workload Of(Object object, Index& index, WallTime now);
  // The workloads whose nearest judged owner is `owner`.
  static std::vector<Workload> OwnedBy(Object owner, Index& index, WallTime now);

  bool Down() const { return facts.available == 0; }
  bool Lacks() const {
    return facts.available < facts.wanted && facts.type != Facts::Type::kDaemonSet;
  }
  bool InTrouble() const { return Down() || Lacks(); }
  // None if neither the workload nor its pods record the time.
  std::optional<WallTime> DownSince() const;

  // "Deployment web has 0 of 2 pods available: CrashLoopBackOff (exit code 1)".
  std::string Describe() const;
  // The workload as one line of evidence, with its count of available pods.
  Evidence Counted() const;
  // Appends the workload, its first few unready pods, their claims and the Events of each. Appends
  // nothing for a healthy workload.
  void AppendTo(Surroundings& around, const RecentEvents& events,
                std::vector<Evidence>& evidence) const;

  Object object;  // empty for pods that have no workload
  Facts facts;
  bool blind = false;
  // The pods that are not ready, or have not been ready for long enough to be trusted. The one that
  // has been so for longest is first.
  std::vector<Object> unready;
  WallTime due = WallTime::max();  // when the next ready pod can be trusted
};

// Adds the links by which evidence is found: its traits and its owners.
void LinkFacts(Surroundings& around);

// Touches the judged object that a pod or a workload is evidence about.
void TouchOwners(const Record& part, Index& index);

}  // namespace vitals
