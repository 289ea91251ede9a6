#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "exporter/plan/schema.h"

namespace vitals {

// A kind and the versions in which it can be read.
struct ServedKind {
  Resource resource;    // with no version
  Strings versions;     // best first
  std::string storage;  // one of `versions`, if that is known
  bool operator==(const ServedKind&) const = default;
};

using GroupAndKind = std::pair<std::string, std::string>;

// Decides who reads and judges each kind, and in which version. It alone knows the precedence: the
// user's rules, a namespace's policies, then the built-in collector; or, for a kind that has none,
// the catalog and then conventions.
struct Planner {
  using Named = std::map<GroupAndKind, std::set<std::string>>;  // with their namespaces

  Kinds configured;
  std::vector<Policy> policies;  // from the user's files; a source has those of its cluster
  bool with_policies = false;    // of the cluster, unless their kind is ignored
  Kinds built_in;                // those that are switched on
  Kinds watched;                 // the conventions, once for each pattern
  // Catalog entries switch nothing on, but judge what is watched.
  Kinds own_catalog;                                        // from the user's files
  std::function<Kinds(const KindSelector& reach)> catalog;  // finds those that are built in
  std::vector<KindSelector> ignored;
  Named only;  // a gate's kinds; if there are any, all others are ignored
  // Every built-in kind, on or off, and the secrets that entries declare. No config can read
  // those secrets, and no wildcard reads a kind that is off by default.
  Kinds known;
  std::map<std::string, std::string> versions;  // pins, by Resource::Name()
  Schema::Observer observer;                    // for `eval` and `explain`
  // What the settings ask for, as against what is on by default.
  bool discovery_asked_for = false;
  Kinds built_in_by_default;
  // Discovery passes over the groups that the catalog knows to have no health, which can be huge.
  bool spares_lists = false;

  std::vector<const EvidenceKind*> evidence;

  // Takes a compiled entry of one of the user's files.
  void Add(const std::shared_ptr<const Kind>& entry);
  // For a gate: reads just these kinds, also those that are off or that nothing watches.
  Planner Only(const Named& kinds,
               const std::function<std::shared_ptr<const Kind>(KindSelector)>& conventions) const;
  // The catalog's entries that may match `reach`, the user's first. Of two for a kind, the first
  // counts.
  Kinds Catalog(const KindSelector& reach) const;
  // The kinds that can hide a field from `reach`: `known`, and its entries in the catalog.
  Kinds Known(const KindSelector& reach) const;

  // One schema for each version that is to be read, the primary first; none if the kind is not
  // wanted. An error if it is pinned to a version that is not served.
  Result<Schemas> Plan(const ServedKind& kind, const ReadOptions& options) const;

  // The configured, built-in and watched kinds, in order of precedence.
  Kinds Active() const;
  bool Wants(const Resource& resource) const;
  bool ReadsPolicies() const;
  bool WantsGroup(const std::string& group) const;
  // Whether the kind is not read because discovery is off.
  bool Skips(const Resource& resource) const;
  bool Ignores(const Resource& resource) const;
  // Null unless these options have the kind read as evidence.
  const EvidenceKind* FindEvidence(const Resource& resource, const ReadOptions& options) const;
  // Null if the kind has no built-in collector, on or off.
  const Kind* FindBuiltIn(const Resource& resource) const;

  struct Rights {
    std::map<std::string, std::set<std::string>> plurals;  // by group
    Strings patterns;  // those that can match further groups, which RBAC cannot express
    Strings guessed;   // PLURAL.GROUP, where nothing says what the plural is
  };
  // What must be listed, as far as that can be told with no server to ask.
  Rights NeededRights() const;
};

}  // namespace vitals
