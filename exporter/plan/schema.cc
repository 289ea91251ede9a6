#include "exporter/plan/schema.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "collectors/api/allowance.h"
#include "collectors/api/operator_words.h"
#include "collectors/api/owners.h"
#include "collectors/api/status_age.h"
#include "collectors/api/trace.h"

namespace vitals {
namespace {

void Run(const Schema::Step& step, const Field& object, Report& report) {
  if (!step.unused.empty()) return report.Undecided(kRuleVersionMismatch, {step.unused});
  try {
    step.collector->collect(step.hidden_keys.empty() ? object : object.Hiding(step.hidden_keys),
                            report);
  } catch (const std::exception&) {
    // The exception's text could quote the object, so it is not shown.
    report.DiscardCollector();
    report.Unreadable(step.kind->selector.Spelling(), "its collector broke down");
    if (step.collector->Judges()) report.Undecided(kCollectorFailed);
  }
}

bool Applies(const Schema::Step& step, const Field& object) {
  const auto& selector = step.kind->only_labelled;
  if (!selector && !step.policy) return true;
  const Field metadata = object.Quiet()["metadata"];
  return step.HoldsIn(metadata["namespace"].TextOr()) &&
         (!selector || selector->Matches(metadata["labels"]));
}

// Visits the first step of each Kind that applies to the object.
template <typename Visitor>
void ForEachAuthor(const Schema& schema, const Field& object, Visitor visit) {
  const Kind* last = nullptr;
  for (const Schema::Step& step : schema.steps) {
    if (std::exchange(last, step.kind.get()) != step.kind.get() && Applies(step, object))
      visit(step, *step.kind);
  }
}

const std::vector<const Reason*>& ReasonsOfAllKinds() {
  static const std::vector<const Reason*> kCommon = CommonReasons();
  return kCommon;
}

// Limits the evaluation steps that a namespace's policies may spend on one object.
class PolicyBudget {
 public:
  PolicyBudget(const Schema& schema, const Field& object, const Report& report)
      : schema_(schema), object_(object), report_(report) {}

  // Runs `work`, within the budget if the step is a policy's. Returns false once it is used up.
  template <typename Work>
  bool Spend(const Schema::Step& step, Work work) {
    if (!step.policy) return work(), true;
    if (left_ < 0) return false;
    const size_t complaints = report_.complaints().size();
    {
      const Allowance allowance(&left_);
      work();
    }
    if (left_ < 0 && schema_.on_overrun) schema_.on_overrun(step, Where(complaints));
    return left_ >= 0;
  }

 private:
  std::string Where(size_t earlier_complaints) const {
    const auto& complaints = report_.complaints();
    const std::string_view name = object_.Quiet()["metadata"]["name"].TextOr();
    return Cat(complaints.size() > earlier_complaints ? complaints.back().what : "its entry",
               " for ", schema_.resource.kind, " ",
               schema_.name_prefix > 0 ? CutAt(name, schema_.name_prefix) : name);
  }

  const Schema& schema_;
  const Field& object_;
  const Report& report_;
  int64_t left_ = kPolicyStepsPerObject;
};

// The first unhealthy finding that holds now, or will hold if nothing changes. Null if there is
// none.
const Report::Finding* FirstTrouble(const Report& report) {
  using When = Report::Finding::When;
  for (const Report::Finding& finding : report.findings()) {
    const Reason& reason = *finding.reason;
    if (reason.state <= Health::kProgressing && finding.when != When::kHeartbeat &&
        finding.when != When::kIfMarked && reason.role != Reason::Role::kAllClear) {
      return &finding;
    }
    if (finding.when == When::kNow) break;
  }
  return nullptr;
}

// An object that depends on its owner, or is a run of it, cannot be the cause of its trouble.
bool SuffersFrom(const Reference& owner, const Notes& notes) {
  bool found = false;
  for (const Note::Type type : {Note::Type::kDependsOn, Note::Type::kRunOf}) {
    ForEachNote(notes.packed(), type,
                [&](const Note& note) { found = found || note.other == owner; });
  }
  return found;
}

void NoteOwner(const Field& owner, Notes& notes) {
  const Note note = OwnerNote(owner, notes.ns());
  if (IsCustomGroup(note.other.group) && !SuffersFrom(note.other, notes)) {
    notes.Add(note);
  }
}

void NoteWebhooksIn(const Field& field, int depth, Notes& notes) {
  if (field.type() == Field::Type::kText) return NoteFailedWebhooks(field.TextOr(), notes);
  for (Field::Cursor part(field); depth > 0 && part.Next();)
    NoteWebhooksIn(part.value(), depth - 1, notes);
}

// A namespaced object cannot own a cluster-scoped one. It is named in spec.claimRef instead, as on
// a PersistentVolume, so that reference counts as an owner too.
void NoteOwners(const Field& object, Notes& notes) {
  for (Field::Cursor entry(object["metadata"]["ownerReferences"]); entry.Next();) {
    if (entry.value()["controller"].AsBool() == true) NoteOwner(entry.value(), notes);
  }
  if (const Field claim = object["spec"]["claimRef"]) NoteOwner(claim, notes);
}

// A cluster-scoped object has no Namespace to take its team from, so it uses its claim's.
void NoteClaim(const Field& object, Notes& notes) {
  notes.Add({Note::Type::kBelongsTo, OwnerNote(object["spec"]["claimRef"], "").other});
}

}  // namespace

void Schema::Collect(const Field& object, Report& report) const {
  static const Lifecycle kUsual;
  const Step* with_lifecycle = nullptr;
  bool judged = false;
  PolicyBudget budget(*this, object, report);
  for (const Step& step : steps) {
    Trace::Begin(step.collector);
    if (!Applies(step, object)) continue;
    report.BeginCollector();
    if (!budget.Spend(step, [&] { Run(step, object, report); })) {
      report.DiscardCollector();
      report.Undecided(kPolicyTooCostly, {step.policy->name});
    }
    judged = judged || step.collector->Judges();
    if (with_lifecycle == nullptr && step.kind->lifecycle) with_lifecycle = &step;
  }
  if (!judged) return;
  if (with_lifecycle == nullptr) return ApplyLifecycle(kUsual, object, report);
  const Step& step = *with_lifecycle;
  // The deletion grace is a CEL expression, which must not see hidden fields.
  const Field shown =
      step.kind->lifecycle->deletion_grace ? object.Hiding(step.hidden_keys) : object;
  PolicyBudget(*this, object, report).Spend(step, [&] {
    ApplyLifecycle(*step.kind->lifecycle, shown, report);
  });
}

void Schema::Add(const Policy& policy) {
  const auto is_namesake = [&](const Step& step) {
    return step.policy && step.policy->name == policy.name.name && step.HoldsIn(policy.name.ns);
  };
  if (std::ranges::any_of(steps, is_namesake)) return;
  for (const auto& entry : policy.entries) {
    if (!entry->selector.Matches(resource) || !entry->selector.AllowsVersion(resource.version))
      continue;
    for (const Collector& collector : entry->collectors) {
      steps.insert(steps.begin() + static_cast<ptrdiff_t>(own_steps++),
                   {entry, &collector, hidden_keys, "", policy.name});
    }
  }
}

void Schema::TakeNotes(const Field& noted, Notes& notes, Report& report) const {
  constexpr size_t kLongestMessage = 1000;
  const Field object = noted.Quiet().Hiding(hidden_keys);
  if (gated_in) StatusAge::Of(object, report.horizon()).AddTo(notes);
  PolicyBudget budget(*this, object, report);
  ForEachAuthor(*this, object, [&](const Step& step, const Kind& kind) {
    if (kind.belong) kind.belong(object, notes);
    if (kind.note) budget.Spend(step, [&] { kind.note(object, notes, report); });
  });
  if (notes.ns().empty()) NoteClaim(object, notes);
  const Report::Finding* trouble = FirstTrouble(report);
  // A schedule needs its relations even while it is healthy, since its runs can make it degraded.
  if (trouble == nullptr && !FirstNote(notes.packed(), Note::Type::kSchedule)) {
    // The object's workloads may still make it degraded, and it then explains its owner.
    const auto explains = [](const Step& step) { return step.kind->explains_owner; };
    if (options.workloads && std::ranges::all_of(steps, explains)) NoteOwners(object, notes);
    return;
  }

  const auto seen =
      std::ranges::find(report.findings(), Report::Finding::When::kNow, &Report::Finding::when);
  const bool only_a_deadline =
      trouble == nullptr || (trouble->when == Report::Finding::When::kAfter &&
                             seen->reason->state > Health::kProgressing);
  if (!only_a_deadline) {
    const OperatorWords words =
        ReadOperatorWords(object, Cat(trouble->seen.detail, seen->seen.detail), report.horizon());
    notes.Add({Note::Type::kOperatorReason, {.name = words.reason}});
    if (options.operator_messages) {
      notes.Add({Note::Type::kOperatorMessage, {.name = Shorten(words.message, kLongestMessage)}});
    }
    if (options.workloads) NoteWebhooksIn(object["status"], /*depth=*/5, notes);
  }

  bool explains_owner = true;
  ForEachAuthor(*this, object, [&](const Step& step, const Kind& kind) {
    if (kind.relate) budget.Spend(step, [&] { kind.relate(object, notes, report); });
    explains_owner = explains_owner && kind.explains_owner;
  });
  if (explains_owner) NoteOwners(object, notes);
  if (notes.overflowed()) {
    report.Unreadable("dependsOn", Cat("its references come to more than ", Notes::kMostBytes >> 10,
                                       " KiB; the rest explain nothing"));
  }
}

const ThresholdOverride* Schema::OverridesFor(const Field& metadata) const {
  for (const ThresholdOverride& entry : options.overrides) {
    if ((entry.namespaces.empty() || Contains(entry.namespaces, metadata["namespace"].TextOr())) &&
        entry.selector.Matches(metadata["labels"])) {
      return &entry;
    }
  }
  return nullptr;
}

const Reason* Schema::FindReason(Health state, std::string_view name) const {
  const auto is_it = [&](const Reason* one) { return one->state == state && one->name == name; };
  for (const Step& step : steps) {
    const auto found = std::ranges::find_if(step.collector->reasons, is_it);
    if (found != step.collector->reasons.end()) return *found;
  }
  const auto found = std::ranges::find_if(ReasonsOfAllKinds(), is_it);
  return found != ReasonsOfAllKinds().end() ? *found : nullptr;
}

bool Schema::RestsOnPolicy(std::string_view ns, std::string_view reason) const {
  const auto of_policy = [&](const Step& step) { return step.policy && step.HoldsIn(ns); };
  if (std::ranges::none_of(steps, of_policy)) return false;
  bool of_others = false;
  for (const Step& step : steps) {
    if (std::ranges::count(step.collector->reasons, reason, &Reason::name) == 0) continue;
    if (of_policy(step)) return true;
    of_others = of_others || !step.policy;
  }
  if (of_others) return false;
  // A policy's lifecycle, relations and deadlines can lead to the reasons that all kinds share, and
  // Ignored can hide any of its verdicts.
  const auto leads_to_them = [&](const Step& step) {
    return of_policy(step) &&
           (step.kind->lifecycle || step.kind->relate || step.kind->note ||
            std::ranges::count(step.collector->reasons, Health::kProgressing, &Reason::state) > 0);
  };
  return reason == kIgnored.name ||
         std::ranges::count(ReasonsOfAllKinds(), reason, &Reason::name) == 0 ||
         std::ranges::any_of(steps, leads_to_them);
}

const Operator* Schema::DeclaredOperator() const {
  const auto found =
      std::ranges::find_if(steps, [](const Step& step) { return bool(step.kind->of_operator); });
  return found != steps.end() ? found->kind->of_operator.get() : nullptr;
}

std::string_view Schema::OperatorName() const {
  if (const Operator* declared = DeclaredOperator()) return declared->name;
  return evidence != nullptr && evidence->may_be_root ? "Kubernetes" : "";
}

bool Schema::Judges() const {
  return std::ranges::any_of(steps, [](const Step& step) { return step.collector->Judges(); });
}

bool Schema::HasUnusedRules() const {
  return std::ranges::any_of(steps, [](const Step& step) { return !step.unused.empty(); });
}

bool Schema::SameAs(const Schema& other) const {
  const auto controllers = [](const Step& step) {
    return step.kind->of_operator ? step.kind->of_operator->controllers
                                  : std::vector<Operator::Controller>();
  };
  const auto same = [&](const Step& a, const Step& b) {
    return a.kind->fingerprint == b.kind->fingerprint && a.unused == b.unused &&
           a.policy == b.policy && a.collector->Judges() == b.collector->Judges() &&
           controllers(a) == controllers(b);
  };
  return resource == other.resource && options == other.options && primary == other.primary &&
         optional == other.optional && needed == other.needed && hidden_keys == other.hidden_keys &&
         evidence == other.evidence && reads_policies == other.reads_policies &&
         std::ranges::equal(steps, other.steps, same);
}

}  // namespace vitals
