#pragma once

#include <functional>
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

// Where an object was last seen. Only a list from the same place can tell that it has gone.
struct Provenance {
  static constexpr std::string_view kFiles = "files";

  KindId kind;
  std::string server;    // a hash of its address and authority, or kFiles; empty if not known
  std::string selector;  // a hash of the label selector; empty for none

  bool operator==(const Provenance&) const = default;
};

// One object's memory, as it is stored.
struct Remembered {
  Shared<Provenance> origin;
  Record record;                // only its UID, namespace and shown name count
  Shared<Judgement> judgement;  // only its memory counts; none if the object is forgotten
  std::optional<WallTime> unseen_since;
};

struct ObjectId {
  KindId kind;
  std::string ns;
  std::string name;  // as it may be shown
  uint64_t uid = 0;  // hashed
};

// A line of the history. With no name, it tells that a whole kind could not be read, or can again.
struct Change {
  bool OfWholeKind() const { return object.uid == 0; }
  // It is no line itself, and only takes back the one that it `replaces`.
  bool OnlyWithdraws() const { return reason.empty(); }

  ObjectId object;
  WallTime time;
  bool time_is_bound = false;
  Health state;
  std::string reason;
  std::string message;
  std::optional<Health> previous;  // none at first sight
  // The time of a line of the same object that has been taken back, and that this replaces.
  std::optional<WallTime> replaces;
  Interned labels;  // for routing, as a JSON object by their Kubernetes keys; empty for none
};

// News of an object's part in an incident: its own, or that of the root that explains it.
struct Episode {
  enum class Turn {
    kGoesOn,     // as its judgement tells, which may be that it has no part any more
    kEnds,       // its judgement is the last before the end
    kForgotten,  // it has been out of sight for too long, and has no judgement
    kWithdrawn,  // its verdict has been taken back
    kMoves,      // its cluster has another name than in `former_origin`
  };

  Turn turn = Turn::kGoesOn;
  Remembered object;
  WallTime time;
  bool time_is_bound = false;
  Interned reason;          // for an end
  Interned labels;          // as in Change
  bool relabelled = false;  // the line of its verdict may have others
  Shared<Provenance> former_origin;
};

// Null unless another object explains it. A judgement that was recalled has only its incident's.
inline const ObjectName* RootOf(const Judgement& judgement) {
  const Memory& memory = judgement.memory;
  if (memory.verdict.state == Health::kDegraded) return memory.incident->root.get();
  return judgement.particulars ? judgement.particulars->root.get() : nullptr;
}

inline std::span<const Evidence> EvidenceOf(const Judgement& judgement) {
  return judgement.particulars ? judgement.particulars->evidence : std::span<const Evidence>();
}

// The reasons of changes that are no verdict.
inline constexpr std::string_view kDeletedReason = "Deleted";
inline constexpr std::string_view kSourceLiveReason = "SourceLive";
inline constexpr std::string_view kSourceRemovedReason = "SourceRemoved";
// These two are of kEveryKind.
inline constexpr std::string_view kExporterStartedReason = "ExporterStarted";
inline constexpr std::string_view kExporterStoppedReason = "ExporterStopped";
inline constexpr std::string_view kEveryKind = "*";
// This one ends an incident, and has no line.
inline constexpr std::string_view kOutOfSightReason = "OutOfSight";

// These stand for all of a cluster's kinds, and for all that are looked for and not yet found.
inline KindId WholeCluster(std::string name) { return {std::move(name), "", "Cluster"}; }
inline constexpr std::string_view kDiscoveryKind = "Discovery";

using ChangeVisitor = std::function<void(const Change&)>;

// Hears of all that the judge learns. It is called from any thread, with locks held, so it must
// only queue.
class Journal {
 public:
  virtual ~Journal() = default;

  virtual void Save(Remembered object) = 0;
  virtual void Append(Change change) = 0;
  // Those of roots come before those of their victims, and all must be written together.
  virtual void NoteEpisodes(std::vector<Episode>&& /*episodes*/) {}
  // The operator that a kind declares.
  virtual void NoteOperator(const KindId& /*kind*/, const std::string& /*name*/) {}
};

}  // namespace vitals
