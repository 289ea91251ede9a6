#include "exporter/judge/evidence.h"

#include "exporter/judge/causes.h"
#include "exporter/judge/definition_rules.h"
#include "exporter/judge/named_workload.h"
#include "exporter/judge/webhooks.h"
#include "exporter/judge/workload_rule.h"

namespace vitals {
namespace {

constexpr size_t kMostEvidence = 24;

}  // namespace

EvidenceReview::EvidenceReview(const EvidenceState& state, Surroundings& around, Findings& findings,
                               Ruling& ruling)
    : state_(state),
      around_(around),
      ruling_(ruling),
      now_(findings.now()),
      is_custom_(IsCustomGroup(around.self.schema().resource.group)) {
  const Object self = around.self;
  const Schema& schema = *self.list->scope.schema;
  if (schema.evidence != nullptr) LinkFacts(around);
  if (!schema.options.workloads || !self.list->listed) return;
  if (schema.evidence == nullptr) {
    ExcuseSilentKind(around, findings);
    workloads_ = Workload::OwnedBy(self, around.index, now_);
    if (is_custom_) JudgeByWorkloads(workloads_, around, findings, ruling);
    dead_operator_ = state.operators.JudgeObject(self, findings, ruling);
    return;
  }

  if (self.facts().IsWorkload()) {
    workloads_ = {Workload::Of(self, around.index, now_)};
    findings.due.Add({.deadline = workloads_.front().due});
    bool blamed = state.blinding_webhooks.contains(self.id());
    around.index.ForEach({Relation::kBlames, self.id()}, [&](Id) { blamed = true; });
    if (blamed) JudgeWebhook(workloads_.front(), findings);
  }
  state.operators.JudgeOperator(self, findings, ruling);
  if (!workloads_.empty() && schema.Judges()) JudgeByOwnPods(workloads_.front(), findings);
}

bool EvidenceReview::Conclude() {
  const Judgement& judgement = ruling_.judgement;
  if (!judgement.explicable) return true;
  if (ruling_.incident && !ruling_.rests_on.empty())
    ruling_.incident->rests_on.Set(ruling_.rests_on);

  state_.operators.NameOperator(around_.self, ruling_);

  std::vector<Evidence>& evidence = ruling_.particulars.evidence;
  for (const Workload& workload : workloads_) workload.AppendTo(around_, state_.events, evidence);
  state_.events.AppendTo(around_.self, 0, evidence);
  evidence.resize(std::min(evidence.size(), kMostEvidence));
  if (!is_custom_ && around_.self.schema().Judges()) QuoteEvidence(ruling_.particulars);

  // A dead operator explains only what it has left undone, never a fault that exists without it.
  const bool left = dead_operator_ && judgement.memory.verdict.state == Health::kUnknown;
  if (left || (dead_operator_ && ruling_.incident && ruling_.incident->unobserved)) {
    SufferFrom(*dead_operator_, around_);
  }
  if (left) return false;

  const auto blame = [&](const Record& failing) {
    const auto read = [&](Id name) { around_.Add(Relation::kReads, name); };
    for (const Id webhook : WebhooksDown(failing.notes(), around_.index, now_, read)) {
      if (webhook == around_.self.id()) continue;
      around_.Add(Relation::kBlames, webhook);
      SufferFrom(webhook, around_);
    }
  };
  blame(around_.self.record());
  for (const Workload& workload : workloads_) {
    if (workload.object) blame(workload.object.record());
  }
  return true;
}

}  // namespace vitals
