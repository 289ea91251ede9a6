#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <optional>
#include <vector>

#include "exporter/judge/index.h"

namespace vitals {

// Whether the dependency can be the cause of a verdict with this reason on the object `of`.
bool CanCause(const Note& dependency, const Record& of, std::string_view reason);

// Adds the links by which an object can explain others, or be explained.
void LinkCauses(const Judgement& judgement, Surroundings& around);

// Links the object to one more cause, which was found among the evidence.
void SufferFrom(Id cause, Surroundings& around);

// Which unhealthy objects are explained by others, kept current as their links change.
//
// A root is a degraded object, ignored or not, that has no degraded cause. It explains the objects
// that depend on it, and through those that are degraded, their dependents too. Each object goes to
// its nearest root. A cycle has no root, and so explains nothing. A path from a root never crosses
// the border of a namespace if a policy gave any verdict on it.
class Causes {
 public:
  // What an object explains, as a root.
  struct Effects {
    uint32_t objects = 0;
    std::array<uint32_t, kSeverities.size()> silenced{};  // incidents, by severity
  };

  explicit Causes(Index& index) : index_(index) {}

  // Call it when an object's links change. `differing` are those that were added or removed.
  void Relinked(Id id, const Links& differing, const Links& after);
  // Records the severity of an incident that does not alert because its root does; none otherwise.
  void SetSilenced(Id id, std::optional<Severity> severity);

  // Finds the roots again wherever links have changed, and touches each object whose result
  // differs. Returns whether any links had changed.
  bool Resolve();

  // Whether the object's links have changed since Resolve(), so that its root is not known yet.
  bool Pending(Id id) const;
  // Empty unless another object explains this one.
  Shared<ObjectName> RootOf(Id id) const;
  // The next object on the path to this one's root; 0 if there is none.
  Id NearestCause(Id id) const;
  Effects EffectsOf(Id id) const;

 private:
  // What is kept of each object that has a causal link.
  struct Standing {
    Id root = 0;  // a root has its own ID here; 0 for none
    uint32_t depth = 0;
    std::optional<Severity> silenced;
    bool pending = false;
    bool confined = false;  // a policy gave its verdict, or one on the path from its root
  };
  struct Root {
    Shared<ObjectName> name;
    Effects effects;
  };
  class Search;

  // Adds an object to its root's effects, or with a `sign` of -1 removes it.
  void Count(Id id, const Standing& standing, int sign);

  Index& index_;
  absl::flat_hash_map<Id, Standing> standings_;
  absl::flat_hash_map<Id, Root> roots_;  // only the roots that explain something
  std::vector<Id> changed_;
  std::vector<Link> changed_names_;  // the names that have gained or lost a cause
};

}  // namespace vitals
