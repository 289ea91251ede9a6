#include "exporter/plan/schema.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "collectors/api/operator_words.h"
#include "collectors/api/owners.h"
#include "collectors/api/status_age.h"
#include "collectors/api/trace.h"

namespace vitals {
namespace {

void Run(const Schema::Step& step, const Field& object, Report& report) {
  report.BeginCollector();
  if (!step.unused.empty()) return report.Undecided(kRuleVersionMismatch, {step.unused});
  try {
    step.collector->collect(step.hidden_keys.empty() ? object : object.Hiding(step.hidden_keys),
                            report);
  } catch (const std::exception&) {
    // Its text could quote the object.
    report.DiscardCollector();
    report.Unreadable(step.kind->selector.Spelling(), "its collector broke down");
    if (step.collector->Judges()) report.Undecided(kCollectorFailed);
  }
}

bool Applies(const Kind& kind, const Field& object) {
  return !kind.only_labelled || kind.only_labelled->Matches(object.Quiet()["metadata"]["labels"]);
}

// The finding that holds, or will if nothing changes, and is no good news; null if there is none.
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

// What needs its owner, or is a run of it, is not the cause of the owner's trouble.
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

// A namespaced object cannot own a cluster-scoped one, and so claims it, as with volumes.
void NoteOwners(const Field& object, Notes& notes) {
  for (Field::Cursor entry(object["metadata"]["ownerReferences"]); entry.Next();) {
    if (entry.value()["controller"].AsBool() == true) NoteOwner(entry.value(), notes);
  }
  if (const Field claim = object["spec"]["claimRef"]) NoteOwner(claim, notes);
}

// What is cluster-scoped has no Namespace to take its team from, but the object that claims it has.
void NoteClaim(const Field& object, Notes& notes) {
  notes.Add({Note::Type::kBelongsTo, OwnerNote(object["spec"]["claimRef"], "").other});
}

}  // namespace

void Schema::Collect(const Field& object, Report& report) const {
  static const Lifecycle kUsual;
  const Lifecycle* lifecycle = nullptr;
  bool judged = false;
  for (const Step& step : steps) {
    Trace::Begin(step.collector);
    const Kind& kind = *step.kind;
    if (!Applies(kind, object)) continue;
    Run(step, object, report);
    judged = judged || step.collector->Judges();
    if (lifecycle == nullptr && kind.lifecycle) lifecycle = &*kind.lifecycle;
  }
  if (judged) ApplyLifecycle(lifecycle != nullptr ? *lifecycle : kUsual, object, report);
}

void Schema::TakeNotes(const Field& noted, Notes& notes, Report& report) const {
  constexpr size_t kLongestMessage = 1000;
  const Field object = noted.Quiet().Hiding(hidden_keys);
  if (gated_in) StatusAge::Of(object, report.horizon()).AddTo(notes);
  const Kind* asked = nullptr;
  for (const Step& step : steps) {
    const Kind& kind = *step.kind;
    if (std::exchange(asked, &kind) == &kind || !Applies(kind, object)) continue;
    if (kind.belong) kind.belong(object, notes);
    if (kind.note) kind.note(object, notes, report);
  }
  if (notes.ns().empty()) NoteClaim(object, notes);
  const Report::Finding* trouble = FirstTrouble(report);
  // A schedule can turn degraded by its runs alone.
  if (trouble == nullptr && !FirstNote(notes.packed(), Note::Type::kSchedule)) {
    // Its workloads may yet fail, and it then explains its owner.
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
  }

  if (!only_a_deadline && options.workloads) NoteWebhooksIn(object["status"], /*depth=*/5, notes);

  bool explains_owner = true;
  const Kind* last = nullptr;
  for (const Step& step : steps) {
    const Kind& kind = *step.kind;
    if (std::exchange(last, &kind) == &kind || !Applies(kind, object)) continue;
    if (kind.relate) kind.relate(object, notes, report);
    explains_owner = explains_owner && kind.explains_owner;
  }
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
  static const std::vector<const Reason*> kCommon = CommonReasons();
  const auto found = std::ranges::find_if(kCommon, is_it);
  return found != kCommon.end() ? *found : nullptr;
}

const Operator* Schema::DeclaredOperator() const {
  const auto found =
      std::ranges::find_if(steps, [](const Step& step) { return bool(step.kind->of_operator); });
  return found != steps.end() ? found->kind->of_operator.get() : nullptr;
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
           a.collector->Judges() == b.collector->Judges() && controllers(a) == controllers(b);
  };
  return resource == other.resource && options == other.options && primary == other.primary &&
         optional == other.optional && needed == other.needed && hidden_keys == other.hidden_keys &&
         evidence == other.evidence && std::ranges::equal(steps, other.steps, same);
}

}  // namespace vitals
