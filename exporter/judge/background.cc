#include "exporter/judge/background.h"

#include <algorithm>
#include <functional>

#include "exporter/judge/operator_search.h"
#include "exporter/judge/workload.h"

namespace vitals {
namespace {

constexpr size_t kWorkloadsShown = 8;

// Lists the first few workloads, those in trouble first.
std::vector<Evidence> ListWorkloads(std::vector<Workload> workloads, Surroundings& around,
                                    const RecentEvents& events) {
  std::stable_partition(workloads.begin(), workloads.end(), std::mem_fn(&Workload::InTrouble));
  std::vector<Evidence> evidence;
  for (const Workload& one :
       std::span(workloads).first(std::min(workloads.size(), kWorkloadsShown))) {
    if (one.blind || one.facts.gone) continue;
    const size_t listed = evidence.size();
    one.AppendTo(around, events, evidence);
    if (evidence.size() == listed) evidence.push_back(one.Counted());
  }
  return evidence;
}

std::vector<Evidence> ListOperator(Surroundings& around, const RecentEvents& events, WallTime now) {
  const Object self = around.self;
  auto found = FindOperator(*self.list->kind, self.schema(), around.index);
  const std::string ns(self.record().key().ns);
  Candidates& candidates = found[found.contains(ns) ? ns : ""];
  std::vector<Workload> workloads;
  workloads.reserve(candidates.workloads.size());
  for (const Object one : candidates.workloads) {
    workloads.push_back(Workload::Of(one, around.index, now));
  }
  std::ranges::sort(workloads, {},
                    [](const Workload& one) { return one.object.record().key().name; });
  std::vector<Evidence> evidence = ListWorkloads(std::move(workloads), around, events);

  std::erase_if(candidates.leases, [](Object one) { return one.list->time.blind; });
  if (candidates.leases.empty()) return evidence;
  const Object lease =
      std::ranges::max(candidates.leases, {}, [](Object one) { return one.facts().since; });
  const Record::Key key = lease.record().key();
  const Duration age = std::max<Duration>(now - lease.facts().since, 0s);
  evidence.push_back({lease.list->kind->kind, Cat(key.ns), Cat(key.name), "Renewed",
                      Cat(FormatDuration(age), " ago")});
  return evidence;
}

}  // namespace

Background Background::Of(Object object, Index& index, const Causes& causes,
                          const RecentEvents& events, WallTime now) {
  Background background;
  for (Id id = causes.NearestCause(object.id()); id != 0; id = causes.NearestCause(id)) {
    const Index::Node& node = *index.FindNode(id);
    const Record::Key key = node.record.key();
    background.causes.push_back({node.kind->group, node.kind->kind, Cat(key.ns), Cat(key.name)});
  }
  if (object.schema().evidence != nullptr || !object.schema().options.workloads) return background;
  Surroundings around(index, object);
  background.workloads = ListWorkloads(Workload::OwnedBy(object, index, now), around, events);
  background.operators = ListOperator(around, events, now);
  return background;
}

}  // namespace vitals
