#include "exporter/state/first_incidents.h"

#include <set>

#include "exporter/judge/incident.h"
#include "exporter/judge/unseen.h"
#include "exporter/state/change_table.h"
#include "exporter/state/incident_table.h"
#include "exporter/state/memory_table.h"

namespace vitals::state {
namespace {

class Replay {
 public:
  Replay(Sqlite& db, KindTable& kinds) : table_(db, kinds) {
    // Format 1 recorded a lost cluster as a line for each kind, all with the same message.
    Statement select(db, R"(
      SELECT cluster, message FROM changes JOIN kinds ON kinds.id = changes.kind
      WHERE uid = 0 AND reason = ? AND api_group <> '' GROUP BY 1, 2
      HAVING count(DISTINCT changes.kind) > 1)");
    for (select.With(kSourceStale.name); select.Step();) {
      outages_.emplace(select.Text(0), select.Text(1));
    }
  }

  void Add(Change change, int64_t id, WallTime written) {
    const WallTime last_wrote = std::exchange(written_, written);
    if (!change.OfWholeKind()) return AddVerdict(change, id);
    const KindId kind{change.object.kind.cluster, change.object.kind.group,
                      change.object.kind.kind};
    std::set<KindId>& lost = lost_[kind.cluster];
    if (outages_.contains({kind.cluster, change.message})) {
      lost.insert(kind);
      change.object.kind = WholeCluster(kind.cluster);
    } else if (change.reason != kSourceStale.name && lost.erase(kind) > 0) {
      if (!lost.empty()) return;
      change.object.kind = WholeCluster(kind.cluster);
    }
    table_.WriteSight(change, last_wrote != WallTime() ? last_wrote : change.time, written);
  }

  // Adds an open incident from the memory, since its first line may have been dropped.
  void Add(Remembered object) {
    if (object.judgement->memory.verdict.state != Health::kDegraded) return;
    const Record& record = object.record;
    open_.erase({object.origin->kind, std::string(record.key().ns), record.header().uid});
    table_.Write({.object = std::move(object), .time = written_}, written_);
  }

  // An incident that is open in the history and not in the memory was forgotten without a line.
  void EndTheRest() {
    for (auto& [key, episode] : open_) End(episode, written_, false, kOutOfSightReason);
  }

 private:
  void AddVerdict(const Change& change, int64_t id) {
    const ObjectId& object = change.object;
    const std::tuple key(object.kind, object.ns, object.uid);
    const auto open = open_.find(key);
    if (change.state != Health::kDegraded) {
      if (open == open_.end()) return;
      End(open->second, change.time, change.time_is_bound, change.reason);
      open_.erase(open);
      return;
    }
    Memory memory;
    if (open != open_.end()) {
      memory = open->second.object.judgement->memory;
    } else {
      Incident incident = OpenIncident(nullptr, {change.state, change.reason}, change.time);
      incident.sentence = change.message;
      // The incident's true number is not known. This one is unique, and above any in the memory.
      memory = {.verdict = {{},
                            change.time,
                            change.state,
                            change.time_is_bound || change.previous == Health::kDegraded},
                .incident = Shared(std::move(incident)),
                .incidents = static_cast<uint32_t>(id) | 1U << 31};
    }
    memory.verdict.reason.Set(change.reason);
    const Episode episode{
        .object = {Shared(Provenance{object.kind}), NameOnly(object.uid, {object.ns, object.name}),
                   Shared(Judgement{std::move(memory)})},
        .time = change.time};
    open_.insert_or_assign(key, episode);
    table_.Write(episode, written_);
  }

  void End(Episode& episode, WallTime time, bool is_bound, std::string_view reason) {
    episode.turn = Episode::Turn::kEnds;
    episode.time = time;
    episode.time_is_bound = is_bound;
    episode.reason.Set(reason);
    table_.Write(episode, written_);
  }

  IncidentTable table_;
  WallTime written_;  // when the last line was written
  std::map<std::tuple<KindId, std::string, uint64_t>, Episode> open_;  // by namespace and UID
  std::set<std::pair<std::string, std::string>> outages_;              // clusters and messages
  std::map<std::string, std::set<KindId>> lost_;                       // by cluster
};

}  // namespace

void DeriveFirstIncidents(Sqlite& db, KindTable& kinds) {
  Replay replay(db, kinds);
  Statement select(db, "SELECT id, written FROM changes ORDER BY id");
  Statement line(db, Cat("SELECT ", kChangeColumns, " FROM changes WHERE id = ?"));
  while (select.Step() && line.With(select.Integer(0)).Step()) {
    replay.Add(ReadChange({db, line}, kinds), select.Integer(0), Columns(db, select).Time(1));
  }
  ReadMemoryTable(db, /*format=*/2, kinds, [&](Remembered one) { replay.Add(std::move(one)); });
  replay.EndTheRest();
}

}  // namespace vitals::state
