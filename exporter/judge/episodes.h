#pragma once

#include <absl/container/flat_hash_map.h>

#include <vector>

#include "exporter/judge/index.h"

namespace vitals {

// Tells the journal of one cluster's episodes. An end is told at once. All else waits until the
// judge has settled, since an object that has just failed may turn out to have a root.
class Episodes {
 public:
  // The journal may be null.
  explicit Episodes(Journal* journal) : journal_(journal) {}

  void SetLabelKeys(const Strings& keys) { label_keys_ = keys; }
  // The exported labels as a JSON object, for Change::labels.
  Interned LabelsOf(const Judgement& judgement) const;

  // `before` is null at first sight. With `withdrawn`, its verdict is taken back.
  void NoteJudged(const Shared<Provenance>& origin, const Judgement* before, const Entry& after,
                  WallTime now, bool withdrawn);
  // Its cluster has got another name.
  void NoteMoved(const Remembered& object, const Shared<Provenance>& origin);
  void NoteDeleted(const Remembered& object, WallTime time, bool time_is_bound);

  // Whether there is news of the object that waits.
  bool Waits(const JudgedKind& kind, const Record::Key& key) const {
    return !places_.empty() && places_.contains(NameHash(kind.id, key));
  }
  void NoteSettled();

 private:
  Episode& Waiting(const Remembered& object);
  void Tell(Episode episode);

  Journal* const journal_;
  Strings label_keys_;  // those that are exported
  std::vector<Episode> waiting_;
  absl::flat_hash_map<Id, size_t> places_;  // in `waiting_`
};

}  // namespace vitals
