#pragma once

#include <absl/container/flat_hash_map.h>

#include <vector>

#include "exporter/judge/index.h"

namespace vitals {

// Reports one cluster's episodes to the journal. The end of an incident is reported at once.
// Anything else waits until the judge has settled, since a new failure may turn out to have a root.
class Episodes {
 public:
  // The journal may be null.
  explicit Episodes(Journal* journal) : journal_(journal) {}

  void SetLabelKeys(const Strings& keys) { label_keys_ = keys; }
  // The exported labels as a JSON object, for Change::labels.
  Interned LabelsOf(const Judgement& judgement) const;

  // `before` is null at first sight. `withdrawn` means that the earlier verdict is taken back.
  void NoteJudged(const Shared<Provenance>& origin, const Judgement* before, const Entry& after,
                  WallTime now, bool withdrawn);
  // The object's cluster has been renamed.
  void NoteMoved(const Remembered& object, const Shared<Provenance>& origin);
  void NoteDeleted(const Remembered& object, WallTime time, bool time_is_bound);

  // Whether an episode of this object is waiting for NoteSettled().
  bool Waits(const JudgedKind& kind, const Record::Key& key) const {
    return !places_.empty() && places_.contains(NameHash(kind.id, key));
  }
  void NoteSettled();

 private:
  Episode& Waiting(const Remembered& object);
  void ReportNow(Episode episode);

  Journal* const journal_;
  Strings label_keys_;  // the Kubernetes keys of the exported labels
  std::vector<Episode> waiting_;
  absl::flat_hash_map<Id, size_t> places_;  // each object's index in `waiting_`
};

}  // namespace vitals
