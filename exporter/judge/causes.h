#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <optional>
#include <vector>

#include "exporter/judge/index.h"

namespace vitals {

// Whether a dependency can be why its object has the verdict of this reason.
bool CanCause(const Note& dependency, const Record& of, std::string_view reason);

// Adds the links by which an object can explain others, or be explained.
void LinkCauses(const Judgement& judgement, Surroundings& around);

// Adds those for one further cause.
void SufferFrom(Id cause, Surroundings& around);

// Which unhealthy objects are explained by others, kept current as their links change.
//
// A root is a degraded object, set aside or not, with no degraded cause. What depends on it is
// explained by it, and so is what depends on one of those that is degraded too. Each goes to its
// nearest root. A cycle has no root, and so explains nothing. No way from a root leads into or out
// of a namespace through a verdict that a policy gave.
class Causes {
 public:
  // What an object explains, as a root.
  struct Effects {
    uint32_t objects = 0;
    std::array<uint32_t, kSeverities.size()> silenced{};  // incidents, by severity
  };

  explicit Causes(Index& index) : index_(index) {}

  void Relinked(Id id, const Links& differing, const Links& after);
  // The severity of the object's incident, if its root speaks for that.
  void SetSilenced(Id id, std::optional<Severity> severity);

  // Finds the roots of all that the changed links can reach, and touches each object for which
  // anything is new. Returns whether there were any such links.
  bool Resolve();

  // Whether its links have changed since Resolve().
  bool Pending(Id id) const;
  // None unless another object explains it.
  Shared<ObjectName> RootOf(Id id) const;
  // The next on the way to its root; 0 if there is none.
  Id NearestCause(Id id) const;
  Effects EffectsOf(Id id) const;

 private:
  // Of an object that causes or suffers.
  struct Standing {
    Id root = 0;  // its own, for a root; 0 for none
    uint32_t depth = 0;
    std::optional<Severity> silenced;
    bool pending = false;
    bool confined = false;  // its own verdict is a policy's, or one on the way from its root
  };
  struct Root {
    Shared<ObjectName> name;
    Effects effects;
  };
  class Search;

  // Adds an object to its root's effects, or with -1 takes it out.
  void Count(Id id, const Standing& standing, int sign);

  Index& index_;
  absl::flat_hash_map<Id, Standing> standings_;
  absl::flat_hash_map<Id, Root> roots_;  // those with effects
  std::vector<Id> changed_;
  std::vector<Link> changed_names_;  // that have gained or lost a cause
};

}  // namespace vitals
