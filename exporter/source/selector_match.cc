#include "exporter/source/selector_match.h"

#include <algorithm>
#include <set>

namespace vitals {
namespace {

bool IsRead(const Planner& planner, const ServedKind& kind, const ReadOptions& options) {
  const auto schemas = planner.Plan(kind, options);
  return !schemas || !schemas->empty();
}

SelectorMatch MatchSelector(const KindSelector& selector, const Planner& planner,
                            const std::vector<ServedKind>& served, const ReadOptions& options) {
  SelectorMatch match{selector};
  const ServedKind* other_version = nullptr;
  for (const ServedKind& kind : served) {
    if (!selector.Matches(kind.resource) || !planner.Wants(kind.resource)) continue;
    match.installed = true;
    const auto allowed = [&](const std::string& version) {
      return selector.AllowsVersion(version);
    };
    if (std::ranges::any_of(kind.versions, allowed)) return match;
    other_version = &kind;
  }
  if (other_version == nullptr) {
    match.absent = selector;
    match.warning =
        Cat(selector.Spelling(), " matches no kind; it will be read once it is installed");
    return match;
  }
  match.warning = Cat(selector.Spelling(), " matches no kind; there is only version ",
                      Join(other_version->versions, ", "));
  if (IsRead(planner, *other_version, options)) {
    match.absent = UnservedVersion{selector.named()};
  } else {
    match.absent = selector;
  }
  return match;
}

}  // namespace

Strings SkippedKinds(const Planner& planner, const std::vector<Resource>& resources) {
  Strings skipped;
  for (const Resource& resource : resources) {
    if (planner.Skips(resource))
      skipped.push_back(Shorten(Cat(resource.kind, ".", resource.group), 200));
  }
  return skipped;
}

std::vector<SelectorMatch> MatchSelectors(const Planner& planner,
                                          const std::vector<ServedKind>& served,
                                          const ReadOptions& options) {
  std::vector<SelectorMatch> all;
  std::set<std::string> spellings;
  std::set<GroupAndKind> shown;
  // The patterns of --watch come first, since they match more than an entry that is spelled alike.
  for (const Kinds* kinds : {&planner.watched, &planner.built_in, &planner.configured}) {
    for (const auto& kind : *kinds) {
      if (kind->selector.NamesOneKind() && planner.Ignores(kind->selector.named())) continue;
      if (!spellings.insert(kind->selector.Spelling()).second) continue;
      SelectorMatch& match =
          all.emplace_back(MatchSelector(kind->selector, planner, served, options));
      if (kinds == &planner.built_in || kind->selector.Discovers()) match.warning.clear();
      // Discovery names no kind, so it is shown as absent only if there is no other selector.
      if (kind->selector.Discovers() && planner.Active().size() > 1) match.absent.reset();
      if (!match.absent) continue;
      const SourceStatus status{.subject = *match.absent};
      if (!shown.emplace(status.group(), status.kind()).second) match.absent.reset();
    }
  }
  return all;
}

}  // namespace vitals
