#include "collectors/api/kind_selector.h"

#include <fnmatch.h>

#include <algorithm>
#include <cstring>

#include "base/result.h"
#include "base/text.h"

namespace vitals {
namespace {

bool IsGlob(const std::string& text) { return std::strpbrk(text.c_str(), "*?[") != nullptr; }

bool Fits(const std::string& glob, const std::string& text) {
  return glob == text || (IsGlob(glob) && fnmatch(glob.c_str(), text.c_str(), 0) == 0);
}

// The only kinds of the core group that a selector can match, since that group holds Secrets.
bool IsOpenCoreKind(const std::string& kind) {
  return kind == "Pod" || kind == "PersistentVolumeClaim" || kind == "Service";
}

}  // namespace

KindSelector::KindSelector(Resource named) : named_(std::move(named)) {
  if (named_.kind.empty()) named_.kind = "*";
}

KindSelector KindSelector::OfPattern(std::string_view pattern) {
  KindSelector selector;
  selector.pattern_ = Lower(pattern);
  const size_t dot = selector.pattern_.find('.');
  selector.named_.kind = selector.pattern_.substr(0, dot);
  if (dot != std::string::npos) {
    selector.named_.group = selector.pattern_.substr(dot + 1);
  } else if (IsGlob(selector.pattern_)) {
    selector.named_.group = "*";
  }
  return selector;
}

KindSelector KindSelector::OfCustomKinds() {
  KindSelector selector = OfPattern("*");
  selector.custom_only_ = true;
  return selector;
}

bool KindSelector::Matches(const Resource& served) const {
  if (custom_only_) return IsCustomGroup(served.group);
  if (served.group.empty()) {
    return IsOpenCoreKind(served.kind) &&
           (pattern_ == "*" || (named_.group.empty() && IsCalled(served, named_.kind)));
  }
  if (pattern_.empty()) {
    return (named_.kind == served.kind || named_.kind == std::string_view("*")) &&
           Fits(named_.group, served.group);
  }
  return Fits(pattern_, Cat(Lower(served.plural), ".", served.group)) ||
         Fits(pattern_, Cat(Lower(served.kind), ".", served.group));
}

bool KindSelector::AllowsVersion(std::string_view version) const {
  return named_.version.empty() || named_.version == version;
}

bool KindSelector::NamesOneKind() const { return !IsGlob(named_.kind) && !IsGlob(named_.group); }

bool KindSelector::NamesOneGroup() const { return !IsGlob(named_.group); }

bool KindSelector::SpansGroups() const {
  // A * before the first dot can reach into the group, as in *.fluxcd.io.
  return IsGlob(named_.group) || (!pattern_.empty() && named_.kind.find('*') != std::string::npos);
}

bool KindSelector::MayMatchGroup(const std::string& group) const {
  if (custom_only_) return IsCustomGroup(group);
  return Fits(named_.group, group) ||
         (!pattern_.empty() && SpansGroups() && Fits(Cat("*.", named_.group), group));
}

bool KindSelector::MayShareGroup(const std::string& glob) const {
  return MayMatchGroup(glob) || Fits(glob, named_.group);
}

bool KindSelector::MayBeCalled(const std::string& name) const {
  const size_t dot = name.find('.');
  if (dot != std::string::npos && !MayMatchGroup(name.substr(dot + 1))) return false;
  // A CRD's author is free to choose any plural, so knowing one of the two names rules out nothing.
  if (named_.plural.empty() || IsGlob(named_.kind)) return true;
  return IsCalled(named_, std::string_view(name).substr(0, dot));
}

bool KindSelector::Overlaps(const KindSelector& other) const {
  const bool groups = MayMatchGroup(other.named_.group) || other.MayMatchGroup(named_.group) ||
                      (SpansGroups() && other.SpansGroups());
  const auto any_kind = [](const KindSelector& selector) {
    return !selector.pattern_.empty() || selector.named_.kind == "*";
  };
  return groups && (any_kind(*this) || any_kind(other) || named_.kind == other.named_.kind);
}

std::string KindSelector::Spelling() const {
  if (!pattern_.empty()) return pattern_;
  return Cat(named_.kind, named_.group.empty() ? "" : ".", named_.group,
             named_.version.empty() ? "" : "/", named_.version);
}

std::string KindSelector::Plural() const {
  if (!named_.plural.empty()) return named_.plural;
  if (IsGlob(named_.kind)) return "*";
  // A pattern takes a plural or a kind.
  return !pattern_.empty() && named_.kind.ends_with('s') ? named_.kind : GuessPlural(named_.kind);
}

bool IsCustomGroup(std::string_view group) {
  // Others under k8s.io, such as gateway.networking.k8s.io, come as CRDs.
  static const Strings kOwn = {"admissionregistration",
                               "apiextensions",
                               "apiregistration",
                               "authentication",
                               "authorization",
                               "certificates",
                               "coordination",
                               "custom.metrics",
                               "discovery",
                               "events",
                               "external.metrics",
                               "flowcontrol.apiserver",
                               "internal.apiserver",
                               "metrics",
                               "networking",
                               "node",
                               "rbac.authorization",
                               "resource",
                               "scheduling",
                               "storage",
                               "storagemigration"};
  constexpr std::string_view kDomain = ".k8s.io";
  if (group.ends_with(kDomain))
    return !Contains(kOwn, group.substr(0, group.size() - kDomain.size()));
  return group.find('.') != std::string_view::npos;  // a CRD's group must contain a dot
}

bool IsCalled(const Resource& resource, std::string_view name) {
  const size_t dot = std::min(name.find('.'), name.size());
  if (dot < name.size() && name.substr(dot + 1) != resource.group) return false;
  name = name.substr(0, dot);
  return name == resource.plural || SameIgnoringCase(name, resource.kind);
}

}  // namespace vitals
