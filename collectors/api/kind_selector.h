#pragma once

#include <string>
#include <string_view>

#include "collectors/api/resource.h"

namespace vitals {

// Says which kinds are meant. Nothing else understands globs, plurals or versions. Of the core
// group, which holds Secrets, it takes only Pods, claims and Services: by name, or for a bare *.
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

  // In whichever version.
  bool Matches(const Resource& served) const;
  bool AllowsVersion(std::string_view version) const;
  // If not, one more CRD can always match.
  bool NamesOneKind() const;
  bool NamesOneGroup() const;
  // Whether it takes whatever is there, and so asks for nothing in particular.
  bool Discovers() const { return custom_only_; }

  // These err towards true: they are asked about kinds that have not been seen.
  bool MayMatchGroup(const std::string& group) const;
  // The same for a group that can be a glob itself.
  bool MayShareGroup(const std::string& glob) const;
  // `name` is as for IsCalled().
  bool MayBeCalled(const std::string& name) const;
  bool Overlaps(const KindSelector& other) const;

  // For people and labels: "*" stands for any kind, and a pattern is cut at its first dot.
  const Resource& named() const { return named_; }
  // "Widget.example.com/v1".
  std::string Spelling() const;
  // For an RBAC rule: a guess if the plural was not given, and "*" if there can be several.
  std::string Plural() const;
  // Whether it reaches groups that an RBAC rule for named().group would not.
  bool SpansGroups() const;

  bool operator==(const KindSelector&) const = default;

 private:
  Resource named_;
  std::string pattern_;
  bool custom_only_ = false;
};

// Whether it is none of the API groups that Kubernetes itself serves.
bool IsCustomGroup(std::string_view group);

// `name` is in lower case: a kind or a plural, with or without its group.
bool IsCalled(const Resource& resource, std::string_view name);

}  // namespace vitals
