#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exporter/plan/planner.h"
#include "exporter/store/source_status.h"

namespace vitals {

// What became of one selector, among the kinds that a cluster or a dump has.
struct SelectorMatch {
  KindSelector selector;
  bool installed = false;  // it matches a kind, in whichever version
  // What to show as absent, unless something of that name is shown already.
  std::optional<SourceStatus::Subject> absent;
  // For what the user asked for, and may have misspelt. A built-in kind is often not installed.
  std::string warning;
};

// Those of `resources` that only --discover would read, as KIND.GROUP.
Strings SkippedKinds(const Planner& planner, const std::vector<Resource>& resources);

// One for each name that the planner's selectors go by.
std::vector<SelectorMatch> MatchSelectors(const Planner& planner,
                                          const std::vector<ServedKind>& served,
                                          const ReadOptions& options);

}  // namespace vitals
