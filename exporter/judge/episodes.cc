#include "exporter/judge/episodes.h"

#include <algorithm>

#include "base/json_object.h"
#include "exporter/collect/label_text.h"

namespace vitals {
namespace {

bool IsOpen(const Judgement& judgement) {
  return judgement.memory.verdict.state == Health::kDegraded;
}

// Whether the object may have an incident or a root, as far as its memory alone can tell.
bool MayTakePart(const Memory& memory) {
  return memory.verdict.state <= Health::kProgressing &&
         memory.verdict.reason.view() != kNotReported.name;
}

// Whether the change matters to the stored incidents; a heartbeat does not. The first judgement
// after a restart always does, because a judgement loaded from disk is never `explicable`.
bool IsNews(const Judgement& before, const Judgement& after) {
  const ObjectName* earlier = RootOf(before);
  const ObjectName* root = RootOf(after);
  const bool same_root =
      earlier != nullptr && root != nullptr ? *earlier == *root : earlier == root;
  return !same_root || before.explicable != after.explicable ||
         before.memory.verdict != after.memory.verdict ||
         before.memory.incident != after.memory.incident ||
         (IsOpen(after) && !std::ranges::equal(EvidenceOf(before), EvidenceOf(after)));
}

Id IdOfObject(const Remembered& object) {
  const KindId& kind = object.origin->kind;
  return NameHash(KindHash(kind.group, kind.kind), object.record.key());
}

}  // namespace

// An open incident's labels are used, because only those survive a restart.
Interned Episodes::LabelsOf(const Judgement& judgement) const {
  const Interned& labels = IsOpen(judgement) ? judgement.memory.incident->labels : judgement.labels;
  if (labels.empty()) return {};
  JsonObject json;
  const auto pairs = ParseLabels(labels.view());
  for (const std::string& key : label_keys_) {
    const auto found =
        std::ranges::find(pairs, RoutingLabel(key), [](auto& one) { return one.first; });
    if (found != pairs.end()) json.Text(key, found->second);
  }
  return Interned(json.Close());
}

Episode& Episodes::Waiting(const Remembered& object) {
  const auto [place, is_new] = places_.try_emplace(IdOfObject(object), waiting_.size());
  // The episode of an earlier object with the same name must not be overwritten.
  if (is_new || waiting_[place->second].object.record.header().uid != object.record.header().uid) {
    place->second = waiting_.size();
    waiting_.push_back({.object = object});
  }
  Episode& episode = waiting_[place->second];
  episode.object = object;
  return episode;
}

void Episodes::ReportNow(Episode episode) {
  if (const auto place = places_.find(IdOfObject(episode.object)); place != places_.end()) {
    Remembered& outdated = waiting_[place->second].object;
    if (outdated.record.header().uid == episode.object.record.header().uid) outdated.judgement = {};
  }
  episode.labels = LabelsOf(*episode.object.judgement);
  journal_->NoteEpisodes({std::move(episode)});
}

void Episodes::NoteJudged(const Shared<Provenance>& origin, const Judgement* before,
                          const Entry& after, WallTime now, bool withdrawn) {
  if (journal_ == nullptr) return;
  const Judgement& judgement = *after.judgement;
  const Memory& memory = judgement.memory;
  if (before != nullptr && IsOpen(*before) &&
      (withdrawn || !IsOpen(judgement) || memory.incidents != before->memory.incidents)) {
    const bool dated = memory.verdict.since != before->memory.verdict.since;
    ReportNow({.turn = withdrawn ? Episode::Turn::kWithdrawn : Episode::Turn::kEnds,
               .object = {origin, after.record, Shared(*before)},
               .time = dated ? memory.verdict.since : now,
               .time_is_bound = dated && memory.verdict.since_is_bound,
               .reason = memory.verdict.reason});
  }

  // A judgement loaded from disk does not say whether the object had a root.
  const auto takes_part = [&] {
    if (IsOpen(judgement) || RootOf(judgement) != nullptr) return true;
    return before != nullptr && !IsOpen(*before) &&
           (before->explicable ? RootOf(*before) != nullptr : MayTakePart(before->memory));
  };
  // Labels can change after the verdict, because a Namespace may be listed after its objects.
  const bool relabelled = before != nullptr && before->labels != judgement.labels &&
                          (memory.incident || MayTakePart(memory));
  if (relabelled || (takes_part() && (before == nullptr || IsNews(*before, judgement)))) {
    Episode& episode = Waiting({origin, after.record, after.judgement});
    episode.time = now;
    episode.relabelled = episode.relabelled || relabelled;
  }
}

void Episodes::NoteMoved(const Remembered& object, const Shared<Provenance>& origin) {
  if (journal_ == nullptr || !MayTakePart(object.judgement->memory)) return;
  ReportNow({.turn = Episode::Turn::kMoves,
             .object = {origin, object.record, object.judgement},
             .former_origin = object.origin});
}

void Episodes::NoteDeleted(const Remembered& object, WallTime time, bool time_is_bound) {
  if (journal_ == nullptr || !MayTakePart(object.judgement->memory)) return;
  ReportNow({Episode::Turn::kEnds, object, time, time_is_bound, Interned(kDeletedReason)});
}

void Episodes::NoteSettled() {
  if (waiting_.empty()) return;
  places_ = {};
  std::vector<Episode> episodes = std::exchange(waiting_, {});
  std::erase_if(episodes, [](const Episode& one) { return !one.object.judgement; });
  std::stable_partition(episodes.begin(), episodes.end(), [](const Episode& one) {
    return RootOf(*one.object.judgement) == nullptr;
  });
  for (Episode& episode : episodes) episode.labels = LabelsOf(*episode.object.judgement);
  journal_->NoteEpisodes(std::move(episodes));
}

}  // namespace vitals
