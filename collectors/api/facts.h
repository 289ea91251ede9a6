#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "collectors/api/field.h"
#include "collectors/api/notes.h"
#include "collectors/api/resource.h"

// What is kept of Kubernetes' own objects, which are evidence about others and have no series.
namespace vitals {

// A few fields of fixed meaning. It has no padding, since records are compared as bytes.
struct Facts {
  enum class Type : uint8_t {
    kNone,
    kWorkload,    // a Deployment or StatefulSet
    kDaemonSet,   // which may lack a few nodes
    kReplicaSet,  // it only leads from pods to their owner
    kPod,
    kLease,
    kEvent,
    kOther,  // it has only notes
  };

  // Each time is the epoch if the object does not tell.
  // A workload: when it last had a pod available. A pod: when it was last ready. A Lease: its
  // renewal. An Event: when it last happened.
  WallTime since;
  // A workload: when its rollout last advanced, or it began to fail to make pods. A ready pod: when
  // it will have run for long enough to be believed. A Lease: its end.
  WallTime until;
  WallTime up_since;  // a workload that has pods available

  int32_t wanted = 0;
  int32_t available = 0;
  int32_t updated = 0;  // pods of the newest revision
  Type type = Type::kNone;
  bool since_is_exact = false;  // if not, a workload's pods know better
  bool has_served = false;      // a rollout of it has been complete
  bool gone = false;            // it has been deleted, and is only remembered

  bool IsWorkload() const { return type == Type::kWorkload || type == Type::kDaemonSet; }
};

// Something by which an object is found, as a hash: its text could be a secret.
enum class Trait : char {
  kImage = 'i',     // the last one or two parts of its repository
  kLabel = 'l',     // KEY=VALUE, of a workload or of its pods
  kArgument = 'a',  // of a container
  kAccount = 's',   // NAMESPACE/NAME of its service account
  kGrant = 'g',     // PLURAL/status.GROUP, PLURAL.GROUP or *.GROUP, which a role may write
  kRole = 'r',      // NAMESPACE/NAME of the role that a binding grants
  kLease = 'e',     // its name
  kWebhook = 'w',   // the name of one in a configuration
  kGone = 'x',      // as in Facts; it has no text
};
uint64_t TraitOf(Trait trait, std::string_view text);

// Where an evidence kind writes what it keeps of one object.
struct FactSheet {
  // `word` is one of Kubernetes' own. `message` is free text, and kept only if that is asked for.
  void AddFault(std::string_view word, std::string_view detail = {}, std::string_view message = {});
  void AddTrait(Trait trait, std::string_view text) { traits.push_back(TraitOf(trait, text)); }
  // Packs the rest into the notes.
  void Finish();

  Notes& notes;
  bool with_messages;
  Facts facts;
  std::vector<uint64_t> traits;
  // After this it tells nothing, and need not be kept.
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
  bool may_be_root = false;  // it can be an operator, and so have a verdict and series

  // These ask the server for less.
  std::string_view field_selector;
  bool metadata_only = false;

  // For `describe rbac`: what the right to list the kind exposes.
  std::string_view exposed;
};

// Notes each webhook that the text names in the API server's own phrase for a failed call.
void NoteFailedWebhooks(std::string_view text, Notes& notes);

}  // namespace vitals
