#include "exporter/source/kube/kind_reader.h"

#include <algorithm>
#include <set>

#include "base/log.h"
#include "exporter/source/list_scope.h"

namespace vitals::kube {
namespace {

std::vector<Target> TargetsOf(const Schemas& schemas, const Scope& scope) {
  std::vector<Target> targets;
  for (const auto& schema : schemas) {
    const bool only_facts = schema->KeepsOnlyFacts();
    const std::string labels =
        scope.selector.empty() || only_facts ? "" : "&labelSelector=" + UrlEscape(scope.selector);
    Strings fields = Split(only_facts ? schema->evidence->field_selector : "", ',');
    const auto add = [&](const std::string& ns) {
      targets.push_back(
          {schema, ns,
           labels + (fields.empty() ? "" : "&fieldSelector=" + UrlEscape(Join(fields, ",")))});
    };
    if (schema->resource.namespaced && !scope.namespaces.empty()) {
      const Strings namespaces = schema->gated_in.value_or(scope.namespaces);
      for (const std::string& ns : std::set(namespaces.begin(), namespaces.end())) {
        if (!Contains(scope.exclude_namespaces, ns)) add(ns);
      }
      continue;
    }
    for (const std::string& ns :
         schema->resource.namespaced ? scope.exclude_namespaces : Strings()) {
      fields.push_back("metadata.namespace!=" + ns);
    }
    add("");
  }
  return targets;
}

bool IsPrimary(const std::unique_ptr<ListWatch>& list) { return list->target().schema->primary; }

}  // namespace

void KindReader::Apply(const Resource& resource, const Result<Schemas>& schemas,
                       const Scope& scope) {
  timer_.SetDue();
  time_.costs = {};  // the rules may have changed
  shown_.cluster = context_.cluster;
  shown_.subject = schemas ? schemas->front()->resource : resource;
  shown_.needed = schemas && schemas->front()->needed;
  shown_.only_evidence = schemas && schemas->front()->IsOnlyEvidence();
  if (!schemas) {
    const std::string message = Cat("cannot read ", resource.Name(), ": ", schemas.error());
    if (std::exchange(shown_.message, message) != message) log::Warn(context_.Prefix() + message);
    shown_.state = Freshness::kStale;
    for (const auto& feed : shown_.feeds) feed->Fail(Freshness::kStale, message);
    lists_.clear();
    handing_over_ = false;
    return;
  }
  if (!std::exchange(shown_.message, {}).empty()) shown_.state = Freshness::kSyncing;

  std::vector<Target> targets = TargetsOf(*schemas, scope);
  const auto same_place = [](const Target& target, const auto& list) {
    return target.ns == list->target().ns;
  };
  // Lists of several versions share the work between them, so they must change all at once.
  const bool one_version = schemas->size() == 1 && std::ranges::all_of(lists_, IsPrimary);
  if (one_version && !targets.empty() &&
      std::equal(targets.begin(), targets.end(), lists_.begin(), lists_.end(), same_place)) {
    for (size_t i = 0; i < targets.size(); ++i) lists_[i]->Retarget(std::move(targets[i]));
    return;
  }

  auto old_lists = std::exchange(lists_, {});
  for (Target& target : targets) {
    const auto kept = std::find_if(old_lists.begin(), old_lists.end(), [&](const auto& list) {
      return list && same_place(target, list) && list->target().schema->SameAs(*target.schema);
    });
    if (kept == old_lists.end()) {
      lists_.push_back(std::make_unique<ListWatch>(context_, std::move(target), timer_, time_));
    } else {
      lists_.emplace_back(std::move(*kept))->Retarget(std::move(target));
    }
  }
  handing_over_ = true;
  // Remembered incidents are shown until the first lists are in.
  const ObjectList::Scope whole = ListScope(schemas->front(), scope, context_.server);
  if (shown_.feeds.empty() && context_.store.Expects(whole)) {
    shown_.feeds = {context_.store.NewFeed(whole)};
  }
}

void KindReader::Settle() {
  context_.lists_changed = true;
  if (!handing_over_) return;
  const auto first_try = [](const auto& list) { return !list->attempted(); };
  if (const auto untried = std::ranges::find_if(lists_, first_try); untried != lists_.end()) {
    const auto promising = [](const auto& list) { return !list->attempted() && !list->overdue(); };
    if (has_shown_lists_ || std::ranges::any_of(lists_, promising)) return;
    shown_.message = (*untried)->status().message;
    for (const auto& feed : shown_.feeds) feed->Fail(Freshness::kSyncing, shown_.message);
    return context_.store.Update(shown_);
  }
  const bool of_policies = !lists_.empty() && lists_.front()->target().schema->reads_policies;
  if (!has_shown_lists_ && of_policies && context_.holds_policies) return;
  // First verdicts wait for evidence, which could overturn them after a moment of false health.
  if (!has_shown_lists_ && !shown_.only_evidence && context_.awaits_evidence &&
      std::ranges::any_of(lists_, &ListWatch::live)) {
    return;
  }
  // The old feeds stay, marked with the failure, until a new list can replace their verdicts.
  const auto live = [](const auto& list) { return list->live() && IsPrimary(list); };
  if (!lists_.empty() && has_shown_lists_ && std::ranges::none_of(lists_, live)) {
    const Failure& failure = lists_.front()->status();
    for (const auto& feed : shown_.feeds) feed->Fail(failure.state, failure.message);
    return;
  }
  shown_.feeds.clear();
  for (const auto& list : lists_) shown_.feeds.push_back(list->feed());
  has_shown_lists_ = !lists_.empty();
  shown_.state = Freshness::kLive;
  shown_.message.clear();
  handing_over_ = false;
  context_.store.Update(shown_);
}

}  // namespace vitals::kube
