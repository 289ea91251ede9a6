#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exporter/plan/planner.h"
#include "exporter/store/source_status.h"

namespace vitals {

// The result of matching one selector against the kinds that a cluster or a dump has.
struct SelectorMatch {
  KindSelector selector;
  bool installed = false;  // it matches a kind, in whichever version
  // What to show as absent, unless something of that name is shown already.
  std::optional<SourceStatus::Subject> absent;
  // Set if the user wrote the selector, and may have misspelt it. A built-in kind is often simply
  // not installed.
  std::string warning;
};

// Those of `resources` that only --discover would read, as KIND.GROUP.
Strings SkippedKinds(const Planner& planner, const std::vector<Resource>& resources);

// Returns one match for each differently spelled selector of the planner.
std::vector<SelectorMatch> MatchSelectors(const Planner& planner,
                                          const std::vector<ServedKind>& served,
                                          const ReadOptions& options);

}  // namespace vitals
