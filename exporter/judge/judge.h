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

// Decides, for the objects of one cluster, all that any reader shows: verdicts, incidents, causes
// and routing labels. An object is judged as it arrives. What that touches is judged again by the
// next Settle(). For one thread at a time.
class Judge {
 public:
  Judge(Unseen& unseen, Journal* journal)
      : causes_(index_), chronicle_(unseen, journal), evidence_(index_, unseen) {}

  // Puts these lists in the place of a kind's earlier ones, whose objects carry on in them. A list
  // is judged only while it is shown. Each must have had its SetTime().
  void Show(std::string_view group, std::string_view kind,
            const std::vector<std::shared_ptr<ObjectList>>& lists);
  // This must follow, once for any number of kinds.
  void JudgeShown(WallTime now);

  // A whole list, in the place of the last. `time` is that of its end.
  void TakeList(ObjectList& list, ObjectList::Scope scope, Table objects,
                const EvaluationTime& time);
  // These follow a SetTime().
  void Put(ObjectList& list, Record record);
  enum class Departure { kDeleted, kMoved };
  void Remove(ObjectList& list, const Record::Key& key, Departure how);

  void SetTime(ObjectList& list, const EvaluationTime& time, WallTime now);
  void PassDeadlines(ObjectList& list);
  void Settle(WallTime now);

  // The messages of the kinds that cannot be read, which may name a webhook.
  void SetFailures(const Strings& messages, WallTime now);
  // The root of one of those, once it has been judged.
  std::optional<ObjectName> RootOfFailure(std::string_view message, WallTime now);

  // For a list that has not been listed: shows the incidents that are remembered of its scope.
  void ShowRemembered(ObjectList& list);
  // Gives objects that were judged without it the past that has since been restored.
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
  // A namesake's deletion must come before its successor's first verdict.
  enum class Missing { kReplaced, kAll };
  void ForgetMissing(ObjectList& list, WallTime now, Missing which);
  void JudgeAll(ObjectList& list, const Table& before, std::optional<WallTime> last_look);

  // Keeps a deleted operator's place, if that is what the object was.
  bool KeepPlace(ObjectList& list, const Record& deleted, const Judgement& judgement);

  // Each deadline in its turn, as of when it passed.
  void PassDeadlines(ObjectList& list, const Record& record, const EvaluationTime& time);
  // Puts the entry into its list with a new judgement. `before` is what the list had, if anything.
  void Decide(ObjectList& list, Entry entry, const Entry* before, const Sighting& sighting);
  Judgement Weigh(Object object, const Sighting& sighting, Ruling& ruling);
  void Attribute(Id id, WallTime now, Ruling& ruling);
  void Link(Object object, Links links);
  // Takes an entry that leaves its list out of the index.
  void Unlink(ObjectList& list, const Entry& entry);
  // Touches what rests on an object. Either may be null.
  void Announce(const ObjectList& list, const Entry* before, const Entry* after);

  Index index_;
  Runs runs_{index_};
  Causes causes_;
  Chronicle chronicle_;
  EvidenceState evidence_;
  std::vector<ObjectList*> shown_;  // and yet to be judged
};

}  // namespace vitals
