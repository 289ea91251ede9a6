#include "exporter/judge/chronicle.h"

#include "exporter/judge/verdict.h"

namespace vitals {
namespace {

Record::Key ShownKey(const Record& record) { return {record.key().ns, record.shown_name()}; }

ObjectId IdOf(const Provenance& origin, const Record& record) {
  return {origin.kind, std::string(record.key().ns), std::string(record.shown_name()),
          record.header().uid};
}

}  // namespace

bool Chronicle::SameServer(const Provenance& seen, const Provenance& listing) const {
  // A dump does not name its server, so only the cluster's name can tell two dumps apart.
  if (listing.server == Provenance::kFiles) {
    return seen.kind.cluster == listing.kind.cluster &&
           (seen.server == listing.server || seen.server.empty());
  }
  return seen.server == listing.server || same_servers_.contains({seen.server, listing.server});
}

void Chronicle::NoteShown(const ObjectList::Scope& scope) {
  if (journal_ == nullptr) return;
  episodes_.SetLabelKeys(scope.schema->options.labels);
  if (const std::string_view name = scope.schema->OperatorName(); !name.empty()) {
    journal_->NoteOperator(scope.origin->kind, std::string(name));
  }
}

Shared<Judgement> Chronicle::Recall(const ObjectList::Scope& scope, const Record& record) {
  const auto past = unseen_.Take(scope.origin->kind, record);
  if (!past) return {};
  const Provenance& seen = *past->origin;
  if (seen.kind.cluster != scope.origin->kind.cluster) {
    episodes_.NoteMoved(*past, scope.origin);
    Save(past->origin, {past->record});
  }
  if (seen.server != Provenance::kFiles && record.HasUid()) {
    same_servers_.emplace(seen.server, scope.origin->server);
  }
  Entry entry{record, Shared(Judgement{past->judgement->memory})};
  if (past->unseen_since || seen != *scope.origin) Save(scope.origin, entry);
  return entry.judgement;
}

void Chronicle::Save(const Shared<Provenance>& origin, const Entry& entry) {
  if (journal_ != nullptr) journal_->Save({origin, entry.record, entry.judgement});
}

void Chronicle::NoteJudged(const ObjectList::Scope& scope, const Judgement* before,
                           const Entry& after, WallTime now, std::optional<WallTime> replaces) {
  // An incident's end is journalled before the memory. If the process is killed between the two,
  // the next one journals the end again, so it is never lost.
  episodes_.NoteJudged(scope.origin, before, after, now, replaces.has_value());
  const Memory& memory = after.judgement->memory;
  if (journal_ == nullptr || (before != nullptr && before->memory == memory)) return;
  Save(scope.origin, after);
  if (IsHidden(memory) && (before == nullptr || IsHidden(before->memory))) return;

  const Verdict& verdict = memory.verdict;
  Change change{.time = verdict.since, .time_is_bound = verdict.since_is_bound};
  bool dated_now = false;
  if (before == nullptr) {
    // An object that replaces a deleted one of its name must come after the deletion in the
    // history.
    dated_now = unseen_.TakeDeleted(scope.origin->kind, ShownKey(after.record));
    change.time_is_bound = change.time_is_bound || (dated_now && verdict.since < now);
    // Healthy objects get no line at first sight, or each start would fill the history.
    const bool sound = verdict.state > Health::kProgressing || after.judgement->not_reported;
    if (sound && !dated_now) return;
  } else {
    const Verdict& earlier = before->memory.verdict;
    const bool same_state =
        verdict.state == earlier.state && memory.incidents == before->memory.incidents;
    if (same_state && verdict.reason == earlier.reason) return;
    change.previous = earlier.state;
    // Within an incident, `since` stays at the incident's start, so it cannot date this change.
    dated_now = (same_state && verdict.state == Health::kDegraded) || replaces;
    change.time_is_bound = change.time_is_bound && !dated_now;
  }
  if (dated_now) change.time = now;
  change.object = IdOf(*scope.origin, after.record);
  change.state = verdict.state;
  change.reason = verdict.reason.view();
  change.message = Message(after, now);
  change.replaces = replaces;
  change.labels = episodes_.LabelsOf(*after.judgement);
  journal_->Append(std::move(change));
}

void Chronicle::LoseSight(const Shared<Provenance>& origin, const Entry& entry,
                          std::optional<WallTime> since) {
  if (entry.judgement) unseen_.Add({origin, entry.record, entry.judgement, since});
}

void Chronicle::NoteDeleted(const Remembered& object, WallTime now, bool witnessed) {
  if (journal_ == nullptr || !object.judgement) return;
  episodes_.NoteDeleted(object, now, !witnessed);
  Save(object.origin, {object.record});
  if (IsHidden(object.judgement->memory)) return;
  unseen_.NoteDeleted(object.origin->kind, ShownKey(object.record));
  journal_->Append({IdOf(*object.origin, object.record), now, !witnessed, Health::kUnknown,
                    std::string(kDeletedReason),
                    witnessed ? "Deleted, or no longer selected." : "Found to be gone.",
                    object.judgement->memory.verdict.state, std::nullopt,
                    episodes_.LabelsOf(*object.judgement)});
}

std::vector<Remembered> Chronicle::Missing(const ObjectList::Scope& scope,
                                           const Listed& listed) const {
  const Provenance& origin = *scope.origin;
  return unseen_.Select(origin.kind, scope.ns, [&](const Remembered& one) {
    return SameServer(*one.origin, origin) && scope.covers(one.record.key().ns) &&
           (origin.selector.empty() || origin.selector == one.origin->selector) &&
           !listed(one.record);
  });
}

void Chronicle::ForgetMissing(const ObjectList::Scope& scope, WallTime now, const Listed& listed) {
  for (const Remembered& one : Missing(scope, listed)) {
    unseen_.Remove(one);
    NoteDeleted(one, now, false);
  }
}

std::vector<Remembered> Chronicle::Expected(const ObjectList::Scope& scope) const {
  const Provenance& origin = *scope.origin;
  return unseen_.Select(origin.kind, scope.ns, [&](const Remembered& one) {
    const Provenance& seen = *one.origin;
    const bool may_be_same =
        seen.kind.cluster == origin.kind.cluster && (seen.server.empty() || origin.server.empty());
    return (may_be_same || SameServer(seen, origin)) && scope.covers(one.record.key().ns) &&
           (origin.selector.empty() || origin.selector == seen.selector);
  });
}

}  // namespace vitals
