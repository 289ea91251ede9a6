#include "exporter/judge/workload_rule.h"

#include <algorithm>

#include "collectors/api/evidence_reasons.h"
#include "collectors/api/lifecycle.h"
#include "collectors/api/marks.h"

namespace vitals {
namespace {

std::optional<WallTime> Known(WallTime time) {
  return time != WallTime() ? std::optional(time) : std::nullopt;
}

// Times a partial lack of pods. The timer belongs to one unready pod or to one set of counts, so it
// restarts while a rollout or a drain advances.
Finding Lacking(const Workload& workload, Duration limit, Finding finding, Findings& findings) {
  const Facts& facts = workload.facts;
  // Surge pods, as in a stuck rollout, do not count as missing.
  const auto extra =
      std::max<ptrdiff_t>(facts.available + std::ssize(workload.unready) - facts.wanted, 0);
  if (extra < std::ssize(workload.unready)) {
    const Record& pod = workload.unready[extra].record();
    finding.moment = Known(FactsIn(pod.notes()).since);
    return findings.Held(limit, finding, pod.key().name);
  }
  finding.moment = Known(std::max(facts.since, facts.until));
  return findings.Held(
      limit, finding,
      Cat(workload.object.record().key().name, " ", facts.updated, " ", facts.available));
}

// The workloads' faults, worst first. With `failing`, an incident already rests on them, and any
// lack of pods keeps it open.
std::vector<Finding> Faults(const std::vector<Workload>& workloads, Object owner, bool failing,
                            Findings& findings) {
  const Duration limit = owner.threshold(kWorkloadLimit);
  const bool all_down = std::ranges::all_of(workloads, &Workload::Down);
  std::vector<Finding> faults;
  if (all_down) {
    Finding all{&kWorkloadUnavailable, findings.Keep(workloads.front().Describe())};
    for (const Workload& one : workloads) all.moment = std::max(all.moment, one.DownSince());
    faults.push_back(findings.Held(limit, all));
  }
  for (const Workload& one : workloads) {
    if (!one.InTrouble()) continue;
    Finding some{&kWorkloadDegraded, findings.Keep(one.Describe()), one.DownSince()};
    if (!one.Down()) {
      some = Lacking(one, owner.threshold(kProgress), some, findings);
    } else if (failing || !all_down) {
      some = findings.Held(limit, some, one.object ? one.object.record().key().name : "");
    } else {
      continue;
    }
    if (failing) some.from = Finding::kAlways;
    faults.push_back(some);
  }
  return faults;
}

}  // namespace

void JudgeByWorkloads(const std::vector<Workload>& workloads, Surroundings& around,
                      Findings& findings, Ruling& ruling) {
  Memory& memory = ruling.judgement.memory;
  const std::string_view reason = memory.verdict.reason.view();
  const bool failing = ruling.incident && !ruling.incident->rests_on.empty() &&
                       (reason == kWorkloadUnavailable.name || reason == kWorkloadDegraded.name);
  if (workloads.empty() && !failing) return;
  const Reason& own = *findings.Decisive().reason;
  if (own.state == Health::kSuspended) return;

  std::vector<Finding> added;
  if (!workloads.empty()) added = Faults(workloads, around.self, failing, findings);
  for (const Workload& one : workloads) {
    findings.due.Add({.deadline = one.due});
    if (!one.Down() || one.facts.has_served) memory.marks |= kHasServed;
    if (one.InTrouble()) ruling.rests_on = one.object ? one.object.list->kind->kind : "Pod";
    // A workload that cannot be read now must not open an incident.
    if (one.blind && !failing) added.clear();
  }
  const bool on_its_way = own.state == Health::kProgressing && !own.says_nothing;
  const bool never_came_up = own.role == Reason::Role::kTimeout && (memory.marks & kHasServed) == 0;
  if (on_its_way || never_came_up) return;

  if (failing && added.empty()) {
    const std::string_view kind = ruling.incident->rests_on.view();
    const Id id = KindHash(kind == "Pod" ? "" : "apps", kind);
    around.Add(Relation::kReads, id);
    if (!around.index.Sees(id, around.self.record().key().ns)) added.push_back({&kEvidenceUnread});
  }
  if (own.says_nothing && !workloads.empty()) {
    const auto starting = std::ranges::find_if(workloads, &Workload::InTrouble);
    added.push_back(starting == workloads.end()
                        ? Finding{&kWorkloadAvailable}
                        : Finding{&kWorkloadStarting, findings.Keep(starting->Describe())});
    // The object's own findings only wait for a status, so the workloads' verdict replaces them.
    findings.Drop([](const Finding& one) { return one.reason->says_nothing; });
    findings.rows.push_back({&own});
  }
  findings.Add(added);
}

}  // namespace vitals
