#pragma once

#include <string>
#include <string_view>

#include "collectors/api/resource.h"

namespace vitals {

// Selects kinds. It is the only code that understands globs, plurals and versions. The core group
// holds Secrets, so of that group it matches only Pods, PersistentVolumeClaims and Services, and
// only by name or by a bare *.
class KindSelector {
 public:
  KindSelector() = default;
  // The group may be a glob. An empty kind means any, and an empty version the best one served.
  // The plural may be left empty if it is not known.
  KindSelector(Resource named);
  // A glob for PLURAL.GROUP or KIND.GROUP, in any letter case, as --watch takes it.
  static KindSelector OfPattern(std::string_view pattern);

  // Every kind that is not one of Kubernetes' own.
  static KindSelector OfCustomKinds();

  // Ignores the version, which AllowsVersion() tests.
  bool Matches(const Resource& served) const;
  bool AllowsVersion(std::string_view version) const;
  // If this is false, a CRD that is installed later may always match too.
  bool NamesOneKind() const;
  bool NamesOneGroup() const;
  // Whether this is the selector of discovery, which takes every custom kind and so cannot miss
  // one.
  bool Discovers() const { return custom_only_; }

  // The tests below are about kinds that have not been discovered yet, so they return true when in
  // doubt.
  bool MayMatchGroup(const std::string& group) const;
  // Like MayMatchGroup(), for a group that may itself be a glob.
  bool MayShareGroup(const std::string& glob) const;
  // `name` is as for IsCalled().
  bool MayBeCalled(const std::string& name) const;
  bool Overlaps(const KindSelector& other) const;

  // The selector as a Resource, for messages and labels. The kind "*" means any, and a pattern is
  // split into kind and group at its first dot.
  const Resource& named() const { return named_; }
  // "Widget.example.com/v1".
  std::string Spelling() const;
  // The resource for an RBAC rule. It is a guess if no plural was given, and "*" if several kinds
  // can match.
  std::string Plural() const;
  // Whether it reaches groups that an RBAC rule for named().group would not.
  bool SpansGroups() const;

  bool operator==(const KindSelector&) const = default;

 private:
  Resource named_;
  std::string pattern_;
  bool custom_only_ = false;
};

// Whether the group is one that a CRD could have, and not one of Kubernetes' own.
bool IsCustomGroup(std::string_view group);

// Whether `name` refers to the resource. It is a lower-case kind or plural, with or without
// ".GROUP".
bool IsCalled(const Resource& resource, std::string_view name);

}  // namespace vitals
