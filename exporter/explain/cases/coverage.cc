#include "exporter/explain/cases/coverage.h"

#include <algorithm>

namespace vitals::cases {
namespace {

// Reasons are compared by this text and not by address, since each file's config is compiled anew.
std::string NameOf(const Reason& reason) {
  return Cat(Name(reason.state), " ", reason.name, " (", Shorten(reason.when, 400), ")");
}

int Precedence(const Schema::Step& step, const Planner& planner) {
  if (step.policy || std::ranges::count(planner.configured, step.kind) > 0) return 0;
  return std::ranges::count(planner.watched, step.kind) > 0 ? 2 : 1;
}

}  // namespace

Coverage::OfKind& Coverage::Of(const Schema& schema) {
  return kinds_[Cat(schema.resource.kind, ".", schema.resource.group)];
}

void Coverage::Require(const Schema& schema, const Planner& planner, const std::string& place) {
  OfKind& kind = Of(schema);
  if (kind.place.empty()) kind.place = place;
  const auto require = [&](const std::string& name) {
    if (!Contains(kind.required, name)) kind.required.push_back(name);
  };
  for (const Schema::Step& step : schema.steps) {
    if (Precedence(step, planner) != Precedence(schema.steps.front(), planner)) continue;
    if (!step.unused.empty()) continue;
    for (const Reason* reason : step.collector->reasons) {
      if (!reason->is_fallback) require(NameOf(*reason));
    }
    for (const Family* family : step.collector->families) require(family->name);
  }
}

void Coverage::Note(const Schema& schema, const Reason& reason) {
  Of(schema).shown.insert(NameOf(reason));
}

void Coverage::Note(const Schema& schema, const Family& family) {
  Of(schema).shown.insert(family.name);
}

Strings Coverage::Gaps() const {
  Strings gaps;
  for (const auto& [name, kind] : kinds_) {
    for (const std::string& required : kind.required) {
      if (!kind.shown.contains(required)) {
        gaps.push_back(Cat(kind.place, ": no case of ", name, " gives ", required));
      }
    }
  }
  return gaps;
}

}  // namespace vitals::cases
