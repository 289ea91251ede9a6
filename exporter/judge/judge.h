#pragma once

#include <memory>
#include <vector>

#include "exporter/judge/background.h"
#include "exporter/judge/causes.h"
#include "exporter/judge/chronicle.h"
#include "exporter/judge/evidence.h"
#include "exporter/judge/index.h"
#include "exporter/judge/runs.h"
#include "exporter/judge/verdict.h"

namespace vitals {

// Decides everything that readers show of one cluster's objects: verdicts, incidents, causes and
// routing labels. An object is judged as it arrives, and the objects that this affects are judged
// again by the next Settle(). Not thread-safe.
class Judge {
 public:
  Judge(Unseen& unseen, Journal* journal)
      : causes_(index_), chronicle_(unseen, journal), evidence_(index_, unseen) {}

  // Replaces a kind's lists. Objects that are in both the old and the new keep their memory. A list
  // is judged only while it is shown, and must have had a SetTime() first.
  void Show(std::string_view group, std::string_view kind,
            const std::vector<std::shared_ptr<ObjectList>>& lists);
  // Judges the new lists. Call it once after any number of calls of Show().
  void JudgeShown(WallTime now);

  // Replaces the list's objects with those of a complete relist, which ended at `time`.
  void TakeList(ObjectList& list, ObjectList::Scope scope, Table objects,
                const EvaluationTime& time);
  // Call SetTime() before either of these two.
  void Put(ObjectList& list, Record record);
  enum class Departure { kDeleted, kMoved };
  void Remove(ObjectList& list, const Record::Key& key, Departure how);

  void SetTime(ObjectList& list, const EvaluationTime& time, WallTime now);
  void PassDeadlines(ObjectList& list);
  void Settle(WallTime now);

  // Takes the error messages of the kinds that cannot be listed, which may name a webhook.
  void SetFailures(const Strings& messages, WallTime now);
  // The dead webhook that such a message names, once its workload has been judged.
  std::optional<ObjectName> RootOfFailure(std::string_view message, WallTime now);

  // Fills a list that is not complete yet with the incidents that are remembered for its scope.
  void ShowRemembered(ObjectList& list);
  // Judges objects again with their memory, if the state folder was loaded after they arrived.
  void RecallLate(ObjectList& list);
  // Empties the list, whose objects are then out of sight.
  void Abandon(ObjectList& list, std::optional<WallTime> since = {});

  Background BackgroundOf(const Reference& name, WallTime now) {
    const Object object = index_.Find(name);
    return object ? Background::Of(object, index_, causes_, evidence_.events, now) : Background();
  }

  EvidenceState& evidence() { return evidence_; }
  Chronicle& chronicle() { return chronicle_; }
  const Index& index() const { return index_; }

 private:
  void JudgeTouched();
  void SettleBeforeChanging(const ObjectList& list, const Record::Key& key);
  void CarryOver(ObjectList& list, const ObjectList::Scope& scope, Table& objects);
  // kReplaced are the deleted objects whose name a new one has. Their deletion must be journalled
  // before the new object's first verdict.
  enum class Missing { kReplaced, kAll };
  void ForgetMissing(ObjectList& list, WallTime now, Missing which);
  void JudgeAll(ObjectList& list, const Table& before, std::optional<WallTime> last_look);

  // Leaves a tombstone for a deleted object if it was an operator's workload. Returns whether it
  // did.
  bool LeaveTombstone(ObjectList& list, const Record& deleted, const Judgement& judgement);

  // Judges the object at each deadline that has passed, in order and as of that deadline's time.
  void PassDeadlines(ObjectList& list, const Record& record, const EvaluationTime& time);
  // Judges the entry and puts it into its list. `before` is the entry that it replaces, or null.
  void Decide(ObjectList& list, Entry entry, const Entry* before, const Sighting& sighting);
  Judgement Weigh(Object object, const Sighting& sighting, Ruling& ruling);
  // Gives the object its root, or as a root its effects.
  void Attribute(Id id, WallTime now, Ruling& ruling);
  void Relink(Object object, Links links);
  // Takes an entry that leaves its list out of the index.
  void Unlink(ObjectList& list, const Entry& entry);
  // Touches the objects whose judgements depend on this one. Either entry may be null.
  void TouchDependents(const ObjectList& list, const Entry* before, const Entry* after);

  Index index_;
  Runs runs_{index_};
  Causes causes_;
  Chronicle chronicle_;
  EvidenceState evidence_;
  std::vector<ObjectList*> shown_;  // the lists that wait for JudgeShown()
};

}  // namespace vitals
