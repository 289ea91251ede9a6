// ClusterReader's part in HealthPolicies: they are read before what they judge, and shown after it.

#include <algorithm>

#include "exporter/source/kube/cluster_reader.h"

namespace vitals::kube {
namespace {

// However fast policies are edited, a namespace is listed no more often than this.
constexpr Duration kBetweenRereads = 0.5s;
constexpr Duration kBetweenReviews = 1s;

bool IsTriedOrOverdue(const std::unique_ptr<ListWatch>& list) {
  return list->attempted() || list->overdue();
}

}  // namespace

std::string ClusterReader::WhyUnread(const Resource& named, const std::string& ns) const {
  const auto kind = kinds_.find({named.group, named.kind});
  if (kind == kinds_.end()) {
    // A gate reads only its manifest's kinds.
    return settings_.planner.only.empty() ? "is not installed, or kube-vitals does not read it"
                                          : "";
  }
  for (const auto& list : kind->second.reader.lists()) {
    const Target& target = list->target();
    if (!target.schema->primary || (!target.ns.empty() && target.ns != ns)) continue;
    if (list->not_covered() || (list->forbidden() && !lost()))
      return "may not be listed by kube-vitals";
    return Policies::WhyNotJudged(*target.schema, named);
  }
  return "";
}

SteadyTime ClusterReader::TendPolicies() {
  static const GroupAndKind kName(kPolicyGroup, kPolicyKind);
  const auto found = kinds_.find(kName);
  KindReader* own =
      found != kinds_.end() && settings_.planner.ReadsPolicies() ? &found->second.reader : nullptr;
  if (own == nullptr) policies_.RemoveUnseen("", policies_.arrivals());
  const auto all = [&](auto test) {
    return own != nullptr && !own->lists().empty() && std::ranges::all_of(own->lists(), test);
  };

  const bool awaited = own != nullptr && !std::ranges::all_of(own->lists(), IsTriedOrOverdue);
  if (std::exchange(context_.awaits_policies, awaited) && !awaited) {
    for (auto& [name, kind] : kinds_) {
      for (const auto& list : kind.reader.lists()) list->Wake();
    }
  }
  // Without the right to list policies, the cluster is treated as if it had no such kind.
  const bool hidden =
      all([&](const auto& list) { return policies_hidden_ ? !list->live() : list->not_covered(); });
  changed_ = std::exchange(policies_hidden_, hidden) != hidden || changed_;

  context_.holds_policies = true;
  if (own != nullptr && !hidden && !own->has_shown_lists()) return ShowPolicies(*own);
  if (policies_.empty() && !policies_.any_outdated()) return kNever;

  const SteadyTime now = context_.Now();
  if (now >= next_review_) {
    if (discovered_) policies_.Review();
    next_review_ = now + kBetweenReviews;
  }
  if (now >= next_reread_ && policies_.any_outdated()) {
    RereadOutdated();
    next_reread_ = now + kBetweenRereads;
  }
  return policies_.any_outdated() ? next_reread_ : next_review_;
}

// A policy's own first verdict waits until it has been tried on its kinds, so that `check` sees
// both the policy's faults and the verdicts that it gives.
SteadyTime ClusterReader::ShowPolicies(KindReader& own) {
  const auto all = [&](auto test) {
    return std::ranges::all_of(kinds_, [&](const auto& kind) {
      const KindReader& reader = kind.second.reader;
      return reader.Shown().only_evidence || std::ranges::all_of(reader.lists(), test);
    });
  };
  const bool tried = policies_.empty() ? !context_.awaits_policies : all(IsTriedOrOverdue);
  if (!tried) {
    policies_due_ = context_.Now() + context_.timing.request;
  } else {
    policies_.Review();
    RereadOutdated();
    context_.holds_policies =
        context_.Now() < policies_due_ && !all([](const auto& list) { return !list->rereads(); });
  }
  if (!context_.holds_policies) own.Wake();
  return context_.holds_policies ? context_.Now() + kSecond / 20 : kNever;
}

void ClusterReader::RereadOutdated() {
  for (const Policies::Place& place : policies_.TakeOutdated()) {
    const auto kind = kinds_.find(place.kind);
    if (kind == kinds_.end()) continue;
    for (const auto& list : kind->second.reader.lists()) {
      if (list->target().schema->primary) list->Reread(place.ns);
    }
  }
}

}  // namespace vitals::kube
