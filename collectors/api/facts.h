#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "collectors/api/field.h"
#include "collectors/api/notes.h"
#include "collectors/api/resource.h"

// What is kept of the pods, workloads, Leases and Events that are read as evidence about other
// objects.
namespace vitals {

// The struct must have no padding, because records are compared as bytes.
struct Facts {
  enum class Type : uint8_t {
    kNone,
    kWorkload,    // a Deployment or StatefulSet
    kDaemonSet,   // kept apart, since it is normal for one to lack a few pods
    kReplicaSet,  // only links pods to the owner of their ReplicaSet
    kPod,
    kLease,
    kEvent,
    kOther,  // has notes, but none of the fields below
  };

  // A time that the object does not give is the epoch.
  //
  // When a workload last had a pod available, a pod was last ready, a Lease was renewed, or an
  // Event last happened.
  WallTime since;
  // When a workload's rollout last advanced or it began failing to create pods, when a restarted
  // pod will have run long enough to count as ready, or when a Lease expires.
  WallTime until;
  WallTime up_since;  // since when a workload has had pods available

  int32_t wanted = 0;
  int32_t available = 0;
  int32_t updated = 0;  // pods of the newest revision
  Type type = Type::kNone;
  bool since_is_exact = false;  // if false, the times of the workload's pods are preferred
  bool has_served = false;      // the workload has completed a rollout
  bool gone = false;            // the object was deleted, and only its memory remains

  bool IsWorkload() const { return type == Type::kWorkload || type == Type::kDaemonSet; }
};

// A property by which the index finds an object. Only its hash is kept, as the text could be a
// secret.
enum class Trait : char {
  kImage = 'i',     // the last one or two parts of an image's repository
  kLabel = 'l',     // KEY=VALUE, of a workload or of its pods
  kArgument = 'a',  // of a container
  kAccount = 's',   // NAMESPACE/NAME of its service account
  kGrant = 'g',     // PLURAL/status.GROUP, PLURAL.GROUP or *.GROUP, which a role may write
  kRole = 'r',      // NAMESPACE/NAME of the role that a binding grants
  kLease = 'e',     // a Lease's name
  kWebhook = 'w',   // a webhook's name in a webhook configuration
  kGone = 'x',      // set together with Facts::gone; it has no text
};
uint64_t TraitOf(Trait trait, std::string_view text);

// Where an evidence kind writes what it keeps of one object.
struct FactSheet {
  // `word` is a Kubernetes reason such as CrashLoopBackOff. `message` is free text, and is kept
  // only if `with_messages` is set.
  void AddFault(std::string_view word, std::string_view detail = {}, std::string_view message = {});
  void AddTrait(Trait trait, std::string_view text) { traits.push_back(TraitOf(trait, text)); }
  // Packs `facts` and `traits` into the notes.
  void Finish();

  Notes& notes;
  bool with_messages;
  Facts facts;
  std::vector<uint64_t> traits;
  // After this time the object is of no use as evidence, and can be dropped.
  WallTime useful_until = WallTime::max();
};

// These read what Finish() has packed.
Facts FactsIn(std::string_view notes);
std::vector<uint64_t> TraitsIn(std::string_view notes);

// A kind that is read as evidence.
struct EvidenceKind {
  enum class Need {
    kAlways,
    kToGuessOperators,  // only for kinds whose operator nobody has declared
  };

  Resource resource;
  std::string_view tells;  // for `describe evidence`
  // As pure as a collector.
  void (*read)(const Field& object, FactSheet& sheet);
  Need need = Need::kAlways;
  bool may_be_root = false;  // it can stand for an operator, and then has a verdict and series

  // These two reduce what the API server sends.
  std::string_view field_selector;
  bool metadata_only = false;

  // For `describe rbac`: what the right to list the kind exposes.
  std::string_view exposed;
};

// Adds a note for each webhook, and each webhook's Service, that `text` names in the API server's
// error for a failed call.
void NoteFailedWebhooks(std::string_view text, Notes& notes);

}  // namespace vitals
