#pragma once

#include <optional>
#include <string>
#include <vector>

#include "collectors/api/facts.h"
#include "exporter/judge/events.h"
#include "exporter/judge/index.h"

namespace vitals {

// A Deployment, StatefulSet or DaemonSet with its pods, or the pods that an object owns itself.
struct Workload {
  static Workload Of(Object object, Index& index, WallTime now);
  // Those of which `owner` is the nearest judged owner.
  static std::vector<Workload> OwnedBy(Object owner, Index& index, WallTime now);

  bool Down() const { return facts.available == 0; }
  bool Lacks() const {
    return facts.available < facts.wanted && facts.type != Facts::Type::kDaemonSet;
  }
  // None if nothing tells.
  std::optional<WallTime> DownSince() const;

  // "Deployment web has 0 of 2 pods available: CrashLoopBackOff (exit code 1)".
  std::string Describe() const;
  // How many of its pods are available.
  Evidence Counted() const;
  // Appends it, its first few pods that are not ready, their claims and the Events of each.
  void Tell(Surroundings& around, const RecentEvents& events,
            std::vector<Evidence>& evidence) const;

  Object object;  // none for pods with no workload
  Facts facts;
  bool blind = false;
  // Those that are not ready, or have yet to show that they stay so; the longest such first.
  std::vector<Object> unready;
  WallTime due = WallTime::max();  // when one of the latter will have shown it
};

// Adds the links by which an object that is evidence is found.
void LinkFacts(Surroundings& around);

// Touches the judged object that a pod or a workload is evidence about.
void TouchOwners(const Record& part, Index& index);

}  // namespace vitals
