#include "exporter/judge/named_workload.h"

#include "collectors/api/evidence_reasons.h"
#include "collectors/api/lifecycle.h"

namespace vitals {
namespace {

constexpr Reason kPodsRestart{Health::kProgressing, "PodsRestart", "", "{detail}."};

}  // namespace

void JudgeByOwnPods(const Workload& workload, Findings& findings) {
  const Reason& own = *findings.Decisive().reason;
  // Until an edit is observed, the replica counts belong to the previous spec.
  if (workload.facts.available >= workload.facts.wanted || own.state == Health::kSuspended ||
      &own == &kGenerationBehind || IsBeingDeleted(workload.object.record())) {
    return;
  }
  const std::string_view detail = findings.Keep(workload.Describe());
  std::vector<Finding> added;
  if (workload.Down()) {
    added.push_back(findings.Held(workload.object.threshold(kWorkloadLimit),
                                  {&kWorkloadUnavailable, detail, workload.DownSince()}));
  }
  if (own.state == Health::kHealthy) added.push_back({&kPodsRestart, detail});
  findings.Add(added);
}

void QuoteEvidence(Particulars& particulars) {
  constexpr size_t kMostQuoted = 4;
  Strings words;
  for (const Evidence& one : particulars.evidence) {
    std::string word = WithDetail(one.reason, one.detail);
    if (one.kind == "PersistentVolumeClaim") word = Cat("the claim ", one.name, " is ", word);
    const bool adds_nothing = one.reason == "NotReady" || Contains(words, word) ||
                              particulars.detail.find(word) != std::string::npos;
    if (!adds_nothing) words.push_back(std::move(word));
  }
  if (words.empty()) return;
  particulars.remark += Cat(" Kubernetes reports: ", JoinFirst(words, kMostQuoted), ".");
}

}  // namespace vitals
