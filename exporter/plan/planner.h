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
  Strings versions;     // in order of preference
  std::string storage;  // the storage version; empty if it is not known
  bool operator==(const ServedKind&) const = default;
};

using GroupAndKind = std::pair<std::string, std::string>;

// Decides who reads and judges each kind, and in which version. It alone knows the precedence: the
// user's rules, a namespace's policies, then the built-in collector; or, for a kind that has none,
// the catalog and then conventions.
struct Planner {
  using Named = std::map<GroupAndKind, std::set<std::string>>;  // each kind with its namespaces

  Kinds configured;              // the entries of the user's custom resource configs
  std::vector<Policy> policies;  // those from files; each source keeps its cluster's own
  bool with_policies = false;    // whether HealthPolicies are read from the cluster
  Kinds built_in;                // the built-in kinds that are switched on
  Kinds watched;                 // the conventions, once for each pattern
  // A catalog entry does not cause a kind to be read. It judges a kind that is watched anyway.
  Kinds own_catalog;                                        // the entries from the user's files
  std::function<Kinds(const KindSelector& reach)> catalog;  // finds the embedded entries
  std::vector<KindSelector> ignored;
  Named only;  // a gate's kinds; if there are any, all others are ignored
  // Every built-in kind, on or off, and the secrets that config entries declare. No config can read
  // those secrets, and no wildcard reads a kind that is off by default.
  Kinds known;
  std::map<std::string, std::string> versions;  // pinned versions, by Resource::Name()
  Schema::Observer observer;                    // for `eval` and `explain`
  // These two tell what the user asked for from what is merely on by default.
  bool discovery_asked_for = false;
  Kinds built_in_by_default;
  // If set, discovery skips the groups that the catalog knows to report no health, whose lists can
  // be huge.
  bool spares_lists = false;

  std::vector<const EvidenceKind*> evidence;

  // Adds a compiled entry from one of the user's files.
  void Add(const std::shared_ptr<const Kind>& entry);
  // Returns a planner for a gate. It reads only these kinds, even if they are off or not watched.
  Planner Only(const Named& kinds,
               const std::function<std::shared_ptr<const Kind>(KindSelector)>& conventions) const;
  // The catalog entries that may match `reach`, with the user's first. If two match a kind, the
  // first is used.
  Kinds Catalog(const KindSelector& reach) const;
  // The kinds that can hide a field from a config for `reach`: `known` and the catalog's entries.
  Kinds Known(const KindSelector& reach) const;

  // One schema for each version that is to be read, the primary first; none if the kind is not
  // wanted. An error if it is pinned to a version that is not served.
  Result<Schemas> Plan(const ServedKind& kind, const ReadOptions& options) const;

  // The configured, built-in and watched kinds, in order of precedence.
  Kinds Active() const;
  bool Wants(const Resource& resource) const;
  bool ReadsPolicies() const;
  bool WantsGroup(const std::string& group) const;
  // Whether this is a custom kind that is left unread only because discovery is off.
  bool Skips(const Resource& resource) const;
  bool Ignores(const Resource& resource) const;
  // Null unless the kind is read as evidence under these options.
  const EvidenceKind* FindEvidence(const Resource& resource, const ReadOptions& options) const;
  // Null if the kind has no built-in collector, on or off.
  const Kind* FindBuiltIn(const Resource& resource) const;

  struct Rights {
    std::map<std::string, std::set<std::string>> plurals;  // by group
    Strings patterns;  // those that can match further groups, which RBAC cannot express
    Strings guessed;   // PLURAL.GROUP of the kinds whose plural had to be guessed
  };
  // The list rights that the settings need, as far as they are known without asking a server.
  Rights NeededRights() const;
};

}  // namespace vitals
