#include "exporter/judge/judge.h"

#include <algorithm>
#include <cmath>

#include "collectors/api/evidence_reasons.h"
#include "collectors/api/marks.h"
#include "exporter/collect/recorder.h"
#include "exporter/judge/definition_rules.h"
#include "exporter/judge/incident.h"
#include "exporter/judge/inheritance.h"
#include "exporter/judge/missing_dependency.h"
#include "exporter/judge/waiting.h"
#include "exporter/judge/webhooks.h"

namespace vitals {
namespace {

bool SameObject(const Record& a, const Record& b) { return a.header().uid == b.header().uid; }

bool HasVerdict(const Schema& schema, const Record& record) {
  return !record.findings().empty() || (schema.evidence != nullptr && schema.evidence->may_be_root);
}

// Whether the change matters to objects that wait for this one, or that are its runs.
bool ConcernsOthers(const Entry& before, const Entry& after) {
  if (!before.judgement || !after.judgement) return bool(before.judgement) != bool(after.judgement);
  const Memory& was = before.judgement->memory;
  const Memory& is = after.judgement->memory;
  if (was.verdict != is.verdict || before.record.notes() != after.record.notes()) return true;
  return after.judgement->explicable &&
         (was.holds != is.holds || !before.record.SameAs(after.record));
}

Sighting Current(const ObjectList& list) { return {list.time, list.time.heartbeats}; }

}  // namespace

void Judge::Show(std::string_view group, std::string_view name,
                 const std::vector<std::shared_ptr<ObjectList>>& lists) {
  JudgedKind& kind = index_.Kind(group, name);
  absl::flat_hash_set<const ObjectList*> wanted;
  for (const auto& list : lists) wanted.insert(list.get());
  for (auto shown = kind.lists.begin(); shown != kind.lists.end();) {
    if (wanted.contains(shown->second.get())) {
      ++shown;
      continue;
    }
    Abandon(*shown->second);
    shown->second->kind = nullptr;
    shown = kind.lists.erase(shown);
  }

  for (const auto& list : lists) {
    if (list->kind != nullptr || !list->scope.schema->primary) continue;
    Table objects = std::exchange(list->table, {});
    list->kind = &kind;
    kind.lists.emplace(list->scope.ns, list);
    chronicle_.NoteShown(list->scope);
    CarryOver(*list, list->scope, objects);
    list->table = std::move(objects);
    shown_.push_back(list.get());
  }
}

void Judge::JudgeShown(WallTime now) {
  std::vector<ObjectList*> lists = std::exchange(shown_, {});
  // A dump may hold a kind in several versions, so no object counts as deleted until all are
  // judged.
  for (ObjectList* list : lists) ForgetMissing(*list, now, Missing::kReplaced);
  // Evidence is judged first, so that no verdict is given without it.
  for (const bool evidence : {true, false}) {
    if (!evidence) evidence_.operators.UpdateBefore(lists, now);
    for (ObjectList* list : lists) {
      if ((list->scope.schema->evidence != nullptr) != evidence) continue;
      list->listed ? JudgeAll(*list, {}, std::nullopt) : ShowRemembered(*list);
      ForgetMissing(*list, now, Missing::kAll);
      index_.TouchReadersOf(list->kind->id);
    }
  }
}

void Judge::Abandon(ObjectList& list, std::optional<WallTime> since) {
  std::exchange(list.table, {}).ForEach([&](const Entry& entry) {
    Unlink(list, entry);
    if (list.listed) chronicle_.LoseSight(list.scope.origin, entry, since);
  });
  list.listed = false;
  index_.TouchReadersOf(list.kind->id);
}

void Judge::TakeList(ObjectList& list, ObjectList::Scope scope, Table objects,
                     const EvaluationTime& time) {
  const WallTime last_look = list.time.heartbeats;
  if (list.kind != nullptr) {
    if (!list.listed) Abandon(list);
    if (scope.schema != list.scope.schema) chronicle_.NoteShown(scope);
    CarryOver(list, scope, objects);
  }
  // The earlier entries point into the earlier schema, so this keeps it alive.
  const ObjectList::Scope earlier_scope = std::exchange(list.scope, std::move(scope));
  const Table before = std::exchange(list.table, std::move(objects));
  list.listed = true;
  SetTime(list, time, time.deadlines);
  if (list.kind == nullptr) return;
  ForgetMissing(list, time.deadlines, Missing::kReplaced);
  if (before.size() == 0) evidence_.operators.UpdateBefore({&list}, time.deadlines);
  JudgeAll(list, before, last_look);
  ForgetMissing(list, time.deadlines, Missing::kAll);
  index_.TouchReadersOf(list.kind->id);
}

// Gives each of `objects` its earlier judgement. Entries that `objects` lacks go out of sight.
void Judge::CarryOver(ObjectList& list, const ObjectList::Scope& scope, Table& objects) {
  // Pass only the deadlines that were due at the last look: the new list may cancel later ones.
  const EvaluationTime last_look{list.time.heartbeats, list.time.heartbeats, list.time.blind};
  list.table.ForEach([&](const Entry& entry) {
    if (entry.due.By(last_look)) PassDeadlines(list, Record(entry.record), last_look);
  });
  list.table.ForEach([&](const Entry& entry) {
    const Entry* next = objects.Find(entry.record.key());
    if (next == nullptr || !SameObject(next->record, entry.record) ||
        (entry.judgement && !HasVerdict(*scope.schema, next->record))) {
      Unlink(list, entry);
      return chronicle_.LoseSight(list.scope.origin, entry);
    }
    if (entry.judgement && scope.origin != list.scope.origin) chronicle_.Save(scope.origin, entry);
    if (entry.judgement) objects.Put({next->record, entry.judgement});
  });
  objects.ForEach([&](const Entry& entry) {
    if (entry.judgement || !HasVerdict(*scope.schema, entry.record)) return;
    if (auto past = chronicle_.Recall(scope, entry.record)) objects.Put({entry.record, past});
  });
}

void Judge::ForgetMissing(ObjectList& list, WallTime now, Missing which) {
  const Schema& schema = *list.scope.schema;
  if (!list.listed || (!schema.Judges() && schema.evidence == nullptr)) return;
  const auto is_listed = [&](const Record& remembered) {
    const Object listed = Index::Find(*list.kind, remembered.key());
    return listed ? SameObject(listed.record(), remembered) : which == Missing::kReplaced;
  };
  if (schema.evidence != nullptr && which == Missing::kAll) {
    for (const Remembered& one : chronicle_.Missing(list.scope, is_listed)) {
      LeaveTombstone(list, one.record, *one.judgement);
    }
  }
  chronicle_.ForgetMissing(list.scope, now, is_listed);
}

bool Judge::LeaveTombstone(ObjectList& list, const Record& deleted, const Judgement& judgement) {
  // Only evidence is tested, since the hashed key of another object's hold can look like a duty.
  if (list.scope.schema->evidence == nullptr ||
      !OperatorWatch::NeedsTombstone(judgement.memory, list.time.deadlines))
    return false;
  const Incident* incident = judgement.memory.incident.get();
  const Interned& labels =
      judgement.labels.empty() && incident != nullptr ? incident->labels : judgement.labels;
  Put(list,
      Recorder(list.scope.schema).MakeGone(deleted.header().uid, deleted.key(), labels.view()));
  return true;
}

void Judge::JudgeAll(ObjectList& list, const Table& before, std::optional<WallTime> last_look) {
  list.due = {};
  // Runs are indexed first, so that a failed run which a later one has cleared opens no incident.
  list.table.ForEach(
      [&](const Entry& entry) { runs_.Replace(*list.kind, nullptr, &entry.record); });
  list.table.ForEach([&](const Entry& entry) {
    const Entry* earlier = before.Find(entry.record.key());
    if (earlier != nullptr && !SameObject(earlier->record, entry.record)) earlier = nullptr;
    Decide(list, entry, earlier, {list.time, earlier != nullptr ? last_look : std::nullopt});
  });
}

// An object that fails and recovers between two calls of Settle() must get its root first, or the
// root's incident would not list it. Roots are skipped: each flap would judge all that they affect.
void Judge::SettleBeforeChanging(const ObjectList& list, const Record::Key& key) {
  if (list.kind == nullptr || !chronicle_.episodes().Waits(*list.kind, key)) return;
  if (causes_.EffectsOf(NameHash(list.kind->id, key)).objects == 0) JudgeTouched();
}

void Judge::Put(ObjectList& list, Record record) {
  if (list.kind == nullptr) return list.table.Put({std::move(record)});
  SettleBeforeChanging(list, record.key());
  const Entry* earlier = list.table.Find(record.key());
  if (earlier != nullptr && !SameObject(earlier->record, record)) {
    chronicle_.NoteDeleted({list.scope.origin, earlier->record, earlier->judgement},
                           list.time.deadlines, false);
    Unlink(list, *earlier);
    earlier = nullptr;
  }
  if (earlier != nullptr && earlier->due.By(list.time)) {
    PassDeadlines(list, record, list.time);
    earlier = list.table.Find(record.key());
  }

  Entry entry{std::move(record), earlier != nullptr ? earlier->judgement : Shared<Judgement>()};
  Sighting sighting = Current(list);
  if (!HasVerdict(*list.scope.schema, entry.record)) {
    if (earlier != nullptr) chronicle_.LoseSight(list.scope.origin, *earlier);
    entry.judgement = {};
  } else if (!entry.judgement) {
    entry.judgement = chronicle_.Recall(list.scope, entry.record);
    sighting.last_look.reset();
  }
  Decide(list, std::move(entry), earlier, sighting);
}

void Judge::Remove(ObjectList& list, const Record::Key& key, Departure how) {
  SettleBeforeChanging(list, key);
  if (const Entry* entry = list.table.Find(key); entry != nullptr && list.kind != nullptr) {
    if (how == Departure::kMoved) {
      chronicle_.LoseSight(list.scope.origin, *entry);
    } else if (entry->judgement && LeaveTombstone(list, entry->record, *entry->judgement)) {
      return;
    } else {
      chronicle_.NoteDeleted({list.scope.origin, entry->record, entry->judgement},
                             list.time.deadlines, true);
    }
    Unlink(list, *entry);
  }
  list.table.Remove(key);
}

void Judge::ShowRemembered(ObjectList& list) {
  Abandon(list);
  Recorder recorder(list.scope.schema);
  for (const Remembered& one : chronicle_.Expected(list.scope)) {
    const Memory& memory = one.judgement->memory;
    if (memory.verdict.state != Health::kDegraded) continue;
    const ObjectName* root = memory.incident->root.get();
    const Record record = recorder.MakeUnread(
        one.record.header().uid, one.record.key(), {Report::Finding::When::kNow, &kUnconfirmed},
        memory.incident->labels.view(),
        root != nullptr ? Reference{root->group, root->kind, root->name, root->ns} : Reference());
    Decide(list, {record, Shared(Judgement{memory})}, nullptr, {list.time});
  }
}

void Judge::RecallLate(ObjectList& list) {
  if (list.kind == nullptr) return;
  if (!list.listed) return ShowRemembered(list);
  list.table.ForEach([&](const Entry& entry) {
    if (!entry.judgement) return;
    if (auto past = chronicle_.Recall(list.scope, entry.record)) {
      chronicle_.Save(list.scope.origin, {entry.record, past});
      Decide(list, {entry.record, past}, &entry, {list.time});
    }
  });
}

void Judge::SetTime(ObjectList& list, const EvaluationTime& time, WallTime now) {
  const bool went_back = now < list.time.deadlines - kLongestCorrection;
  const bool other_sight = time.blind != list.time.blind;
  if (went_back) list.time = time;
  list.time = {std::max(time.deadlines, list.time.deadlines),
               std::max(time.heartbeats, list.time.heartbeats), time.blind};
  if (list.kind == nullptr || (!went_back && !other_sight)) return;
  evidence_.operators.Invalidate();
  index_.TouchReadersOf(list.kind->id);
  list.table.ForEach([&](const Entry& entry) {
    if (list.scope.schema->evidence != nullptr) TouchOwners(entry.record, index_);
    if (entry.judgement && (went_back || entry.judgement->explicable)) {
      index_.Touch(*list.kind, entry.record);
    }
  });
}

void Judge::PassDeadlines(ObjectList& list) {
  if (list.kind == nullptr || !list.due.By(list.time)) return;
  list.due = {};
  list.table.ForEach([&](const Entry& entry) {
    entry.due.By(list.time) ? PassDeadlines(list, Record(entry.record), list.time)
                            : list.due.Add(entry.due);
  });
}

void Judge::PassDeadlines(ObjectList& list, const Record& record, const EvaluationTime& time) {
  const Entry* entry = list.table.Find(record.key());
  for (WallTime reached = WallTime::min(); entry->due.By(time);
       entry = list.table.Find(record.key())) {
    const Due& due = entry->due;
    WallTime passed = due.deadline;
    if (due.heartbeat < time.heartbeats) passed = std::min(passed, due.heartbeat);
    // A heartbeat counts as stopped only strictly after its limit, and when polling, only once a
    // poll has shown that.
    const WallTime just_after = FromUnixSeconds(std::nextafter(UnixSeconds(passed), INFINITY));
    reached = std::max({reached, passed, entry->judgement->memory.verdict.since});
    Decide(list, *entry, entry,
           {{std::min(reached, time.deadlines), std::min(just_after, time.heartbeats), time.blind},
            passed});
  }
}

void Judge::SetFailures(const Strings& messages, WallTime now) {
  std::set<Id> blamed;
  for (const std::string& message : messages) {
    for (const Id workload : WebhooksDown(message, index_, now)) blamed.insert(workload);
  }
  if (blamed == evidence_.blinding_webhooks) return;
  for (const Id workload : std::exchange(evidence_.blinding_webhooks, blamed))
    index_.Touch(workload);
  for (const Id workload : blamed) index_.Touch(workload);
}

std::optional<ObjectName> Judge::RootOfFailure(std::string_view message, WallTime now) {
  for (const Id id : WebhooksDown(message, index_, now)) {
    const Object workload = index_.At(id);
    if (!workload.entry->IsRow()) continue;
    const Record::Key key = workload.record().key();
    return ObjectName{workload.list->kind->group, workload.list->kind->kind, Cat(key.ns),
                      Cat(key.name)};
  }
  return std::nullopt;
}

void Judge::Settle(WallTime now) {
  for (const Id id : evidence_.operators.Expired()) {
    const Object gone = index_.At(id);
    Remove(*gone.list, Record(gone.record()).key(), Departure::kDeleted);
  }
  evidence_.operators.Update(now);
  JudgeTouched();
}

void Judge::JudgeTouched() {
  do {
    while (const Object object = index_.TakeTouched()) {
      ObjectList& list = *object.list;
      const Record record = object.record();
      PassDeadlines(list, record, list.time);
      const Entry* entry = list.table.Find(record.key());
      Decide(list, *entry, entry, {list.time, list.time.deadlines});
    }
  } while (causes_.Resolve());
  chronicle_.episodes().NoteSettled();
}

void Judge::Decide(ObjectList& list, Entry entry, const Entry* before, const Sighting& sighting) {
  if (HasVerdict(*list.scope.schema, entry.record)) {
    static const Judgement kNothing;
    const Shared<Judgement> earlier = entry.judgement;
    Ruling ruling(earlier ? *earlier : kNothing);
    Judgement judgement = Weigh({&list, &entry}, sighting, ruling);
    // Most evidence is healthy, and gets no judgement, which saves memory.
    if (earlier || !judgement.hidden || !judgement.memory.holds.empty()) {
      entry.judgement.Set(std::move(judgement));
      entry.due = ruling.due;
      list.due.Add(entry.due);
      if (list.listed) {
        chronicle_.NoteJudged(list.scope, earlier.get(), entry, sighting.now(), ruling.withdrawn);
      }
    }
  } else if (list.scope.schema->evidence != nullptr || (before != nullptr && before->judgement)) {
    Surroundings around(index_, {&list, &entry});
    LinkFacts(around);
    Relink(around.self, std::move(around.links));
  }
  TouchDependents(list, before, &entry);

  const Entry* shown = list.table.Find(entry.record.key());
  if (shown == nullptr || !shown->record.SameAs(entry.record) ||
      shown->judgement.get() != entry.judgement.get() || shown->due != entry.due) {
    list.table.Put(std::move(entry));
  }
}

Judgement Judge::Weigh(Object object, const Sighting& sighting, Ruling& ruling) {
  Surroundings around(index_, object);
  const Inheritance inherited = Inherit(around);
  ExpectReadyCount(around, ruling.judgement.memory);
  Findings findings(object.record(), ruling.judgement, sighting);
  if (findings.rows.empty()) findings.rows.push_back({&kNoLongerDown});
  runs_.Weigh(around, findings, ruling.judgement.memory);
  InheritDeadline(around, findings, ruling);
  FindMissingDependency(around, findings);
  findings.remark += inherited.remark;
  if ((object.record().header().marks & kOtherShape) != 0) {
    findings.remark += " The catalog knows another shape of this kind, so conventions judge it.";
  }
  EvidenceReview review(evidence_, around, findings, ruling);
  const bool hidden = findings.Decisive().reason == &kNoLongerDown;
  Advance(object.schema(), object.record(), findings, sighting,
          hidden || object.schema().gated_in ? WallTime() : inherited.ignored_until, ruling);
  ruling.judgement.labels.Set(inherited.labels);
  if (review.Conclude()) LinkCauses(ruling.judgement, around);
  Relink(object, std::move(around.links));
  if (ruling.judgement.explicable) Attribute(object.id(), sighting.now(), ruling);
  return std::move(ruling).Finish();
}

void Judge::Attribute(Id id, WallTime now, Ruling& ruling) {
  const Causes::Effects effects = causes_.EffectsOf(id);
  ruling.particulars.root = causes_.RootOf(id);
  ruling.particulars.affected = effects.objects;
  if (!ruling.incident || ruling.incident->ended) return causes_.SetSilenced(id, {});

  Incident& incident = *ruling.incident;
  incident.labels = ruling.judgement.labels;
  if (causes_.Pending(id)) return;  // it is judged again once its root is known
  SetRoot(incident, ruling.particulars.root, now);
  // A root alerts at the worst severity of itself and of the incidents that it silences.
  for (const Severity severity : kSeverities) {
    if (effects.silenced[static_cast<size_t>(severity)] == 0) continue;
    incident.severity = std::min(incident.severity, severity);
  }
  causes_.SetSilenced(id, incident.Alerts() ? std::nullopt : std::optional(incident.severity));
}

void Judge::Relink(Object object, Links links) {
  const Links before = index_.SetLinks(*object.list->kind, object.record(), std::move(links));
  if (before.empty() && index_.edges().empty()) return;
  const Index::Node* node = index_.FindNode(object.id());
  Links changed;
  const Links after = node != nullptr ? node->links : Links();
  std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
  causes_.Relinked(object.id(), changed, after);
  for (const Link link : changed) {
    if (link.relation() == Relation::kBlames) index_.Touch(link.name());
  }
}

void Judge::Unlink(ObjectList& list, const Entry& entry) {
  list.last_loss = list.time.deadlines;
  Relink({&list, &entry}, {});
  TouchDependents(list, &entry, nullptr);
}

void Judge::TouchDependents(const ObjectList& list, const Entry* before, const Entry* after) {
  const Record* old_record = before != nullptr ? &before->record : nullptr;
  const Record* new_record = after != nullptr ? &after->record : nullptr;
  const Record::Key key = (after != nullptr ? after : before)->record.key();
  const bool changes_inheritance = ChangesInheritance(old_record, new_record);
  if (changes_inheritance && IsNamespace(list.scope.schema->resource))
    index_.TouchNamespace(key.name);
  runs_.Replace(*list.kind, old_record, new_record);
  const bool comes_or_goes = before == nullptr || after == nullptr;
  const bool new_evidence =
      list.scope.schema->evidence != nullptr && (comes_or_goes || !old_record->SameAs(*new_record));
  // A Lease is renewed every few seconds, which is no news.
  if (comes_or_goes || (new_evidence && FactsIn(new_record->notes()).type != Facts::Type::kLease)) {
    evidence_.operators.Invalidate();
  } else if (new_evidence) {
    evidence_.operators.NoteWrite();
  }
  for (const Record* record : {old_record, new_record}) {
    if (new_evidence && record != nullptr) TouchOwners(*record, index_);
  }
  if (!index_.edges().empty() &&
      (changes_inheritance || comes_or_goes || new_evidence || ConcernsOthers(*before, *after))) {
    index_.TouchReadersOf(NameHash(list.kind->id, key));
    for (const Record* record : {old_record, new_record}) {
      if (record != nullptr) TouchWaitingOwners(*record, index_);
    }
  }
}

}  // namespace vitals
