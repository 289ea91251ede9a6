#pragma once

#include <optional>
#include <set>
#include <string>

#include "exporter/judge/episodes.h"
#include "exporter/judge/unseen.h"

namespace vitals {

// What becomes of one cluster's memory as objects come, change and go. Only what was seen to go is
// forgotten; all else waits in Unseen. It tells the journal of each step.
class Chronicle {
 public:
  // The journal may be null.
  Chronicle(Unseen& unseen, Journal* journal)
      : unseen_(unseen), journal_(journal), episodes_(journal) {}

  // A list is judged from now on.
  void NoteShown(const ObjectList::Scope& scope);

  // The past of an object that its list did not have; none if it is new.
  Shared<Judgement> Recall(const ObjectList::Scope& scope, const Record& record);

  // `before` is null at first sight. `replaces` is as in Change.
  void NoteJudged(const ObjectList::Scope& scope, const Judgement* before, const Entry& after,
                  WallTime now, std::optional<WallTime> replaces);
  // Stores it under this origin.
  void Save(const Shared<Provenance>& origin, const Entry& entry);

  // It has left its list, which proves nothing yet.
  void LoseSight(const Shared<Provenance>& origin, const Entry& entry,
                 std::optional<WallTime> since = {});
  // With `witnessed` false, `now` is only a bound.
  void NoteDeleted(const Remembered& object, WallTime now, bool witnessed);
  // Those out of sight that a whole list of this scope would have held, unless `listed`.
  using Listed = std::function<bool(const Record&)>;
  std::vector<Remembered> Missing(const ObjectList::Scope& scope, const Listed& listed) const;
  void ForgetMissing(const ObjectList::Scope& scope, WallTime now, const Listed& listed);

  // Those out of sight that a list of this scope may hold.
  std::vector<Remembered> Expected(const ObjectList::Scope& scope) const;

  Episodes& episodes() { return episodes_; }

 private:
  bool SameServer(const Provenance& seen, const Provenance& listing) const;

  Unseen& unseen_;
  Journal* const journal_;
  Episodes episodes_;
  // Pairs of a remembered server and one that is read, which an object has shown to be the same.
  std::set<std::pair<std::string, std::string>> same_servers_;
};

}  // namespace vitals
