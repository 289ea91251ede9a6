#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "collectors/api/resource.h"
#include "exporter/judge/entry.h"

namespace vitals {

struct KindId {
  std::string cluster;
  std::string group;
  std::string kind;
  std::string plural;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  auto operator<=>(const KindId&) const = default;
};

inline KindId IdOf(const std::string& cluster, const Resource& resource) {
  return {cluster, resource.group, resource.kind, resource.plural};
}

// Where an object was last seen. Only a list from the same place can prove that it was deleted.
struct Provenance {
  static constexpr std::string_view kFiles = "files";

  KindId kind;
  std::string server;    // a hash of its address and CA, or kFiles; empty if not known
  std::string selector;  // a hash of the label selector; empty for none

  bool operator==(const Provenance&) const = default;
};

// One object's memory, as it is stored.
struct Remembered {
  Shared<Provenance> origin;
  Record record;                // only its UID, namespace and shown name are used
  Shared<Judgement> judgement;  // only its memory is used; empty to forget the object
  std::optional<WallTime> unseen_since;
};

struct ObjectId {
  KindId kind;
  std::string ns;
  std::string name;  // as it may be shown
  uint64_t uid = 0;  // hashed
};

// A line of the history. One with no object says that a whole kind cannot be read, or can be again.
struct Change {
  bool OfWholeKind() const { return object.uid == 0; }
  // Such a change adds no line, and only deletes the one that it `replaces`.
  bool OnlyWithdraws() const { return reason.empty(); }

  ObjectId object;
  WallTime time;
  bool time_is_bound = false;
  Health state;
  std::string reason;
  std::string message;
  std::optional<Health> previous;  // none at first sight
  // The time of an earlier line of this object, which was wrong and is deleted.
  std::optional<WallTime> replaces;
  Interned labels;  // for routing, as a JSON object by their Kubernetes keys; empty for none
};

// An update on an object's part in an incident, which is its own or that of its root.
struct Episode {
  enum class Turn {
    kGoesOn,     // its judgement gives its present part, which may be none
    kEnds,       // its judgement is the last one before the incident ended
    kForgotten,  // it has been out of sight for too long, and has no judgement
    kWithdrawn,  // its verdict has been taken back
    kMoves,      // its cluster has been renamed from that of `former_origin`
  };

  Turn turn = Turn::kGoesOn;
  Remembered object;
  WallTime time;
  bool time_is_bound = false;
  Interned reason;          // for kEnds: the reason of the verdict that ended it
  Interned labels;          // as in Change
  bool relabelled = false;  // the history's lines for its verdict must get these labels
  Shared<Provenance> former_origin;
};

// Null unless another object explains this one. A judgement loaded from disk knows only the root of
// an open incident.
inline const ObjectName* RootOf(const Judgement& judgement) {
  const Memory& memory = judgement.memory;
  if (memory.verdict.state == Health::kDegraded) return memory.incident->root.get();
  return judgement.particulars ? judgement.particulars->root.get() : nullptr;
}

inline std::span<const Evidence> EvidenceOf(const Judgement& judgement) {
  return judgement.particulars ? judgement.particulars->evidence : std::span<const Evidence>();
}

// The reasons of history lines that are not verdicts.
inline constexpr std::string_view kDeletedReason = "Deleted";
inline constexpr std::string_view kSourceLiveReason = "SourceLive";
inline constexpr std::string_view kSourceRemovedReason = "SourceRemoved";
// These two are recorded under the kind kEveryKind.
inline constexpr std::string_view kExporterStartedReason = "ExporterStarted";
inline constexpr std::string_view kExporterStoppedReason = "ExporterStopped";
inline constexpr std::string_view kEveryKind = "*";
// This reason only ends an incident, and has no line in the history.
inline constexpr std::string_view kOutOfSightReason = "OutOfSight";

// Two pseudo-kinds for the history: a whole cluster, and the kinds that discovery has yet to find.
inline KindId WholeCluster(std::string name) { return {std::move(name), "", "Cluster"}; }
inline constexpr std::string_view kDiscoveryKind = "Discovery";

// Receives everything that must be stored. It is called from any thread, with locks held, so it
// must only queue.
class Journal {
 public:
  virtual ~Journal() = default;

  virtual void Save(Remembered object) = 0;
  virtual void Append(Change change) = 0;
  // A root's episode comes before those of its victims, and all must be written in one transaction.
  virtual void NoteEpisodes(std::vector<Episode>&& /*episodes*/) {}
  // Records a kind's Schema::OperatorName(), for the history's filter.
  virtual void NoteOperator(const KindId& /*kind*/, const std::string& /*name*/) {}
};

}  // namespace vitals
