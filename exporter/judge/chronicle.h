#pragma once

#include <optional>
#include <set>
#include <string>

#include "exporter/judge/episodes.h"
#include "exporter/judge/unseen.h"

namespace vitals {

// Keeps one cluster's memory as objects come, change and go, and reports each step to the journal.
// An object is forgotten only if it was seen to be deleted. Otherwise its memory waits in Unseen.
class Chronicle {
 public:
  // The journal may be null.
  Chronicle(Unseen& unseen, Journal* journal)
      : unseen_(unseen), journal_(journal), episodes_(journal) {}

  // Call it when the judge starts on a list, or the list's schema changes.
  void NoteShown(const ObjectList::Scope& scope);

  // Takes from Unseen the memory of an object that is new to its list. Empty if there is none.
  Shared<Judgement> Recall(const ObjectList::Scope& scope, const Record& record);

  // `before` is null at first sight. `replaces` is as in Change.
  void NoteJudged(const ObjectList::Scope& scope, const Judgement* before, const Entry& after,
                  WallTime now, std::optional<WallTime> replaces);
  // Journals the entry's memory under this origin.
  void Save(const Shared<Provenance>& origin, const Entry& entry);

  // The object has left its list, which does not prove that it was deleted.
  void LoseSight(const Shared<Provenance>& origin, const Entry& entry,
                 std::optional<WallTime> since = {});
  // If the deletion was not `witnessed`, it happened at or before `now`.
  void NoteDeleted(const Remembered& object, WallTime now, bool witnessed);
  // The unseen objects that a whole list of this scope should hold, and that are not `listed`.
  using Listed = std::function<bool(const Record&)>;
  std::vector<Remembered> Missing(const ObjectList::Scope& scope, const Listed& listed) const;
  void ForgetMissing(const ObjectList::Scope& scope, WallTime now, const Listed& listed);

  // The unseen objects that a list of this scope may hold, even if its server is not known yet.
  std::vector<Remembered> Expected(const ObjectList::Scope& scope) const;

  Episodes& episodes() { return episodes_; }

 private:
  bool SameServer(const Provenance& seen, const Provenance& listing) const;

  Unseen& unseen_;
  Journal* const journal_;
  Episodes episodes_;
  // Pairs of a remembered server and a current one that are the same cluster, as an object that
  // both had with one UID has shown.
  std::set<std::pair<std::string, std::string>> same_servers_;
};

}  // namespace vitals
