#include "exporter/source/kube/cluster_reader.h"

#include <algorithm>
#include <set>

#include "base/hash.h"
#include "base/log.h"
#include "exporter/source/selector_match.h"

namespace vitals::kube {
namespace {

// A kind counts as uninstalled after discovery has lacked it for this long. A server that is
// starting can leave a kind out for a moment.
constexpr Duration kMissingForGood = 30s;
// This shorter time is enough if its lists answer 404 too. It bridges a change of the kind's
// versions, during which the old one is already gone.
constexpr Duration kMissingAndGone = 0.9s;
// How long first verdicts wait for evidence, in multiples of `timing.request`.
constexpr int kEvidencePatience = 6;

}  // namespace

ClusterReader::ClusterReader(Store& store, ClusterSettings settings, unsigned seed,
                             WatchLength watch_length)
    : settings_(std::move(settings)),
      context_{.store = store,
               .policies = policies_,
               .timing = settings_.timing,
               .cluster = settings_.cluster.name,
               .scope = settings_.cluster.scope,
               .random = std::minstd_rand(seed),
               .watch_length = watch_length},
      discovery_(context_,
                 {[this](const auto& group) { return settings_.planner.WantsGroup(group); },
                  [this](const auto& groups, bool changed) { OnDiscovered(groups, changed); },
                  [this](const auto& response) { OnDiscoveryFailed(response); }}),
      probe_(context_,
             {[this](size_t count) { return ChooseProbed(count); },
              [this](bool rolled_back) { OnProbeAnswered(rolled_back); },
              [this](const auto& path, const auto& response) { OnProbeFailed(path, response); },
              [this](const auto& response) {
                detector_.Declare(Explain(response, "list anything"));
                SuspendAll();
              }}),
      detector_(context_),
      remembered_(context_) {
  Publish();
}

template <typename Visitor>
void ClusterReader::ForEachList(Visitor visit) {
  for (auto& [name, kind] : kinds_) {
    for (const auto& list : kind.reader.lists()) visit(*list);
  }
}

void ClusterReader::Use(Transport& transport) {
  discovery_.Restart();
  probe_.Restart();
  ForEachList([](ListWatch& list) { list.Relist(); });
  remembered_.Restart();
  context_.transport = &transport;
  context_.server = Cat(StableHash(transport.Fingerprint()));
  changed_ = true;
}

void ClusterReader::Disconnect(const std::string& why) {
  discovery_.Restart();
  remembered_.Restart();
  detector_.OnDisconnected({Freshness::kStale, why});
  SuspendAll();
  context_.transport = nullptr;
}

void ClusterReader::Reconfigure(ClusterSettings settings) {
  const bool other_rhythm = settings.timing != context_.timing;
  settings_ = std::move(settings);
  context_.timing = settings_.timing;
  context_.scope = settings_.cluster.scope;
  for (auto kind = kinds_.begin(); kind != kinds_.end();) {
    kind = Apply(kind->second) ? std::next(kind) : kinds_.erase(kind);
  }
  std::erase_if(missing_, [&](const auto& entry) { return !kinds_.contains(entry.first); });
  // The user may be reloading because the right to list has just been granted.
  ForEachList([](ListWatch& list) {
    if (list.not_covered()) list.Relist();
  });
  if (other_rhythm) {
    ForEachList([](ListWatch& list) { list.Relist(); });
    probe_.Restart();
  }
  discovery_.Restart();
  discovered_ = false;  // nothing is known yet of newly wanted kinds
  changed_ = true;
}

Duration ClusterReader::Tick() {
  context_.scheduler.Run(context_.store.clocks().steady);
  context_.timers.Fire(context_.Now());
  SteadyTime next = kNever;
  if (context_.transport != nullptr) {
    for (const auto& group : std::exchange(context_.groups_in_doubt, {})) {
      discovery_.Doubt(group);
      discovery_.RefreshSoon();
    }
    next = discovery_.Tick();
    if (!lost()) next = std::min(next, probe_.Tick());
    changed_ = remembered_.Tick() || changed_;
  }
  DropUninstalled();
  next = std::min(next, TendPolicies());
  context_.timers.Fire(context_.Now());  // for the timers that the steps above have made due

  if (std::exchange(changed_, false)) Publish();
  if (context_.awaits_evidence) AwaitEvidence();
  if (context_.awaits_evidence) next = std::min(next, evidence_due_);
  if (remembered_.waiting()) {
    discovery_.RefreshSoon();
    next = std::min({next, remembered_.next_tick(), context_.Now() + kSecond / 4});
  }
  if (!context_.limiter.has_queue() && std::exchange(context_.lists_changed, false))
    LogNotCovered();
  if (!context_.scheduler.idle()) return 0s;
  return std::clamp(std::min(next, context_.timers.next()) - context_.Now(), Duration(), kMinute);
}

bool ClusterReader::Apply(InstalledKind& kind) {
  const auto schemas = settings_.planner.Plan(kind.served, settings_.options);
  if (schemas && schemas->empty()) return false;
  kind.reader.Apply(kind.served.resource, schemas, settings_.cluster.scope);
  changed_ = true;
  if (const auto& outage = detector_.outage()) {
    for (const auto& list : kind.reader.lists()) list->Suspend(*outage);
  }
  return true;
}

void ClusterReader::DropUninstalled() {
  const auto has_nothing = [](const auto& list) {
    return list->gone() || (!list->live() && list->version().empty());
  };
  std::erase_if(missing_, [&](const auto& entry) {
    const auto& [name, absence] = entry;
    if (absence.lasted < kMissingAndGone) return false;
    const InstalledKind& kind = kinds_.at(name);
    if (absence.lasted <= kMissingForGood &&
        !std::ranges::all_of(kind.reader.lists(), has_nothing)) {
      return false;
    }
    log::Info(Cat(context_.Prefix(), kind.served.resource.Name(), " is no longer installed"));
    // This hands any objects that the kind still has to RememberedKinds.
    context_.store.Update({{context_.cluster, kind.served.resource, Freshness::kSyncing}});
    kinds_.erase(name);
    changed_ = true;
    return true;
  });
}

void ClusterReader::OnDiscovered(const Discovery::Groups& groups, bool changed) {
  const bool recovered = detector_.OnDiscovered();
  if (recovered) ForEachList([](ListWatch& list) { list.Resume(); });
  // Rights are mostly granted for many kinds at once, so the other refused lists skip their
  // backoff.
  if (std::exchange(context_.rights_granted, false)) {
    ForEachList([](ListWatch& list) {
      if (list.refused() && list.waiting()) list.Relist();
    });
  }
  const bool first = !std::exchange(discovered_, true);
  remembered_.OnDiscovered();
  changed_ = changed_ || first || recovered || remembered_.waiting();
  if (std::exchange(must_compare_, false) || changed || changed_ || !missing_.empty())
    TakeGroups(groups);
}

void ClusterReader::TakeGroups(const Discovery::Groups& groups) {
  std::set<const InstalledKind*> seen;
  const auto unread_before = std::exchange(unread_, {});
  std::vector<Resource> others = discovery_.unwanted();
  auto failed_before = std::exchange(failed_groups_, {});
  for (const auto& [name, group] : groups) {
    if (group.failure) {
      failed_groups_.emplace(name, *group.failure);
      if (failed_before.erase(name) == 0) {
        log::Warn(context_.Prefix() + group.failure->message);
        changed_ = true;
      }
    }
    for (const auto& [kind_name, served] : group.kinds) {
      const auto [entry, added] = kinds_.try_emplace({name, kind_name}, context_);
      InstalledKind& kind = entry->second;
      missing_.erase(entry->first);
      seen.insert(&kind);
      if (!added && (group.failure || served == kind.served)) continue;
      kind.served = served;
      if (!Apply(kind)) {
        changed_ = changed_ || !added;
        if (settings_.planner.Wants(served.resource)) unread_.push_back(served);
        others.push_back(served.resource);
        seen.erase(&kind);
        kinds_.erase(entry);
      }
    }
  }
  AddEvidence(seen);
  changed_ = changed_ || !failed_before.empty() || unread_ != unread_before;
  context_.store.SetSkipped(context_.cluster, SkippedKinds(settings_.planner, others));
  NoteMissing(seen);
}

// Every server has the kinds of evidence, so discovery is not asked for them. They are read once a
// verdict needs them, or if they are to be judged themselves.
void ClusterReader::AddEvidence(std::set<const InstalledKind*>& seen) {
  const auto is_judged = [&](const EvidenceKind* one) {
    return one->resource.group.empty() && settings_.planner.Wants(one->resource);
  };
  bool judges = std::ranges::any_of(settings_.planner.evidence, is_judged);
  bool guesses = false;
  ForEachList([&](const ListWatch& list) {
    const Schema& schema = *list.target().schema;
    if (schema.reads_policies) return;
    const Operator* declared = schema.DeclaredOperator();
    judges = judges || schema.Judges();
    guesses = guesses || (schema.Judges() && IsCustomGroup(schema.resource.group) &&
                          (declared == nullptr || declared->controllers.empty()));
  });
  for (const EvidenceKind* evidence : settings_.planner.evidence) {
    Resource resource = evidence->resource;
    const GroupAndKind name{resource.group, resource.kind};
    const bool needed = (evidence->need == EvidenceKind::Need::kAlways ? judges : guesses) ||
                        (IsNamespace(resource) && !settings_.options.namespace_labels.empty());
    if (!kinds_.contains(name)) {
      if (!is_judged(evidence) &&
          (!needed || settings_.planner.FindEvidence(resource, settings_.options) == nullptr)) {
        continue;
      }
      InstalledKind& kind = kinds_.try_emplace(name, context_).first->second;
      kind.served.versions = {std::exchange(resource.version, "")};
      kind.served.resource = resource;
      Apply(kind);
    }
    const InstalledKind& kind = kinds_.at(name);
    seen.insert(&kind);
    if (kind.reader.delays_verdicts() && !context_.awaits_evidence) {
      context_.awaits_evidence = true;
      evidence_due_ = context_.Now() + kEvidencePatience * context_.timing.request;
    }
  }
}

void ClusterReader::AwaitEvidence() {
  const auto delays = [](const auto& kind) { return kind.second.reader.delays_verdicts(); };
  if (context_.Now() < evidence_due_ && std::ranges::any_of(kinds_, delays)) return;
  context_.awaits_evidence = false;
  for (auto& [name, kind] : kinds_) kind.reader.Wake();
  context_.timers.Fire(context_.Now());
}

void ClusterReader::NoteMissing(const std::set<const InstalledKind*>& seen) {
  for (auto& [name, kind] : kinds_) {
    if (seen.contains(&kind) || failed_groups_.contains(name.first)) continue;
    const auto [entry, news] = missing_.try_emplace(name, Absence{context_.Now()});
    Absence& absence = entry->second;
    absence.lasted = context_.Now() - absence.since;
    discovery_.Doubt(name.first);
    if (absence.lasted < kMissingAndGone) discovery_.RefreshSoon();
    // A watch of a removed kind ends by itself, but the next poll may be far off.
    if (!news || context_.timing.poll == 0s) continue;
    for (const auto& list : kind.reader.lists()) list->Relist();
  }
}

void ClusterReader::OnDiscoveryFailed(const Response& response) {
  missing_.clear();
  must_compare_ = true;
  const auto conclusion = detector_.OnDiscoveryFailed(response, discovered_);
  changed_ = changed_ || conclusion != OutageDetector::Conclusion::kNothingYet;
  if (conclusion == OutageDetector::Conclusion::kOutage) SuspendAll();
}

std::vector<Probe::Subject> ClusterReader::ChooseProbed(size_t count) {
  // The kinds of one group share a webhook, so the groups take turns.
  std::vector<std::vector<const ListWatch*>> groups;
  const std::string* last_group = nullptr;
  for (const auto& [name, kind] : kinds_) {
    for (const auto& list : kind.reader.lists()) {
      if (!list->live() || kind.reader.Shown().only_evidence) continue;
      if (last_group == nullptr || *last_group != name.first) groups.emplace_back();
      last_group = &name.first;
      groups.back().push_back(list.get());
    }
  }
  std::vector<Probe::Subject> chosen;
  const size_t stride = std::max<size_t>(groups.size() / count, 1);
  for (size_t turn = probes_++; chosen.size() < count && !groups.empty(); turn += stride) {
    const auto group = groups.begin() + static_cast<ptrdiff_t>(turn % groups.size());
    // Single probes visit all lists in turn. A wide round picks a list of each group at random.
    const size_t index = count == 1 ? turn / groups.size() : context_.random();
    const auto list = group->begin() + static_cast<ptrdiff_t>(index % group->size());
    chosen.push_back({(*list)->target().Path(), (*list)->version()});
    group->erase(list);
    if (group->empty()) groups.erase(group);
  }
  return chosen;
}

void ClusterReader::OnProbeAnswered(bool rolled_back) {
  if (rolled_back) log::Warn(context_.Prefix() + "the server has gone back in time; listing anew");
  ForEachList([&](ListWatch& list) { rolled_back ? list.Relist() : list.ConfirmByProbe(); });
}

void ClusterReader::OnProbeFailed(const std::string& path, const Response& response) {
  ForEachList([&](ListWatch& list) {
    if (!list.live() || list.target().Path() != path) return;
    if (MayConcernServer(response)) {
      list.Fail(Explain(response, "list " + list.target().schema->resource.Name()));
    } else {
      list.Relist();
    }
  });
}

void ClusterReader::SuspendAll() {
  changed_ = true;
  probe_.Restart();
  if (const auto& outage = detector_.outage()) {
    ForEachList([&](ListWatch& list) { list.Suspend(*outage); });
  }
}

// Adds a source for each selector that matches no kind. It is absent if discovery works, and
// otherwise shows discovery's failure. So does a pattern with matches, since it could match more.
void ClusterReader::AddUnmatched(std::vector<Store::Source>& sources) {
  std::set<GroupAndKind> shown;
  for (const SourceStatus& source : sources) shown.emplace(source.group(), source.kind());
  const auto show = [&](SourceStatus::Subject subject, const Failure& how) {
    const SourceStatus status{context_.cluster, std::move(subject), how.state, how.message};
    if (shown.emplace(status.group(), status.kind()).second) sources.push_back({status});
  };

  std::vector<ServedKind> served = unread_;
  for (const auto& [name, kind] : kinds_) {
    const Resource& resource = kind.served.resource;
    if (!IsNamespace(resource) && !IsPolicy(resource) && !kind.reader.Shown().only_evidence)
      served.push_back(kind.served);
  }
  const auto logged = std::exchange(warnings_, {});
  const auto discovered_before = std::exchange(discovered_for_, {});
  for (const SelectorMatch& match : MatchSelectors(settings_.planner, served, settings_.options)) {
    const KindSelector& selector = match.selector;
    const auto failure = DiscoveryFailure(selector.named().group);
    // A reload must not make what was absent look unread.
    const bool answered = discovered_ || discovered_before.contains(selector.Spelling());
    if (answered) discovered_for_.insert(selector.Spelling());

    if (failure || !answered) {
      const bool open = !match.installed || !selector.NamesOneKind();
      const Failure how = failure.value_or(Failure{Freshness::kSyncing});
      if (open || match.absent) show(open ? selector : *match.absent, how);
    } else if (match.absent) {
      show(*match.absent, {Freshness::kAbsent});
    }
    if (match.warning.empty()) continue;
    const bool known = logged.contains(match.warning);
    if (!known && (failure || !discovered_)) continue;
    if (!known) log::Warn(context_.Prefix() + match.warning);
    warnings_.insert(match.warning);
  }

  for (const auto& [group, failure] : failed_groups_) {
    const auto reaches = [&name = group](const auto& kind) {
      return !kind->selector.NamesOneKind() && kind->selector.MayMatchGroup(name);
    };
    if (std::ranges::any_of(settings_.planner.Active(), reaches)) {
      show(KindSelector({group}), failure);
    }
  }
}

// Logs only after every list has been tried, so that one line names all the kinds.
void ClusterReader::LogNotCovered() {
  std::set<std::string> needed;
  std::set<std::string> others;
  std::set<std::string> evidence;
  bool all_tried = true;
  ForEachList([&](const ListWatch& list) {
    all_tried = all_tried && list.attempted();
    const Schema& schema = *list.target().schema;
    if (!list.not_covered() || schema.reads_policies) return;
    (schema.IsOnlyEvidence() ? evidence : (schema.needed ? needed : others))
        .insert(schema.resource.Name());
  });
  if (!all_tried) return;
  if (std::exchange(not_covered_, needed) != needed && !needed.empty()) {
    log::Warn(Cat(context_.Prefix(), "health is unknown until these may be listed or are ignored: ",
                  JoinFirst({needed.begin(), needed.end()}, 8)));
  }
  if (std::exchange(left_out_, others) != others && !others.empty()) {
    log::Info(Cat(context_.Prefix(), LeftOutLine({others.begin(), others.end()})));
  }
  if (std::exchange(not_checked_, evidence) != evidence && !evidence.empty()) {
    log::Warn(Cat(context_.Prefix(), NotCheckedLine({evidence.begin(), evidence.end()})));
  }
}

void ClusterReader::Publish() {
  std::vector<Store::Source> sources;
  sources.reserve(kinds_.size());
  for (const auto& [name, kind] : kinds_) {
    if (!policies_hidden_ || !IsPolicy(kind.served.resource))
      sources.push_back(kind.reader.Shown());
  }
  remembered_.AddTo(sources, settings_.planner, settings_.options, [&](const std::string& group) {
    const auto failure = DiscoveryFailure(group);
    return failure || discovered_ ? failure : Failure{Freshness::kSyncing};
  });
  AddUnmatched(sources);
  context_.store.Publish(context_.cluster, std::move(sources));
}

std::optional<Failure> ClusterReader::DiscoveryFailure(const std::string& group) const {
  const auto failed = failed_groups_.find(group);
  return failed != failed_groups_.end() ? failed->second : detector_.discovery_failure();
}

}  // namespace vitals::kube
