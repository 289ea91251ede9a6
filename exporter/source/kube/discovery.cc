#include "exporter/source/kube/discovery.h"

#include <algorithm>
#include <utility>

#include "exporter/source/versions.h"

namespace vitals::kube {
namespace {

// Aggregated discovery is v2 from Kubernetes 1.30, and v2beta1, of the same shape, from 1.27.
constexpr const char* kAggregatedOrLegacy =
    "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,"
    "application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,application/json";
// Lookups are repeated this often, because a change of the storage version shows in no ETag, and
// legacy discovery sends none.
constexpr Duration kLookUpEvery = 25s;
// Lookups that only check storage versions are spread out, so that their requests are this far
// apart on average.
constexpr Duration kBetweenRequests = 2s;
// A lookup stops counting towards this after a tenth of `timing.request`, since it may hang.
constexpr size_t kLookupsAtOnce = 4;

}  // namespace

void Discovery::Restart() {
  call_.Cancel();
  DropLookups();
  etag_.clear();
  next_round_ = not_before_ = {};
}

void Discovery::DropLookups() {
  lookups_.clear();
  queued_.clear();
  awaited_.clear();
  in_round_ = false;
  for (auto& [name, known] : known_) known = {std::move(known.listed)};
}

void Discovery::Doubt(const std::string& group) {
  if (const auto known = known_.find(group); known != known_.end()) known->second.outdated = true;
}

void Discovery::RefreshSoon() {
  constexpr Duration kGathering = 0.2s;  // an operator's kinds are removed together
  next_round_ = std::min(next_round_, context_.Now() + kGathering);
}

SteadyTime Discovery::Tick() {
  if (const auto response = call_.Finish()) OnGroups(*response);
  const SteadyTime lookups_due = RunLookups();
  if (in_round_ && awaited_.empty()) {
    in_round_ = false;
    handlers_.found(groups_, std::exchange(changed_, false));
  }
  const SteadyTime due = std::max(next_round_, not_before_);
  if (!call_.running() && context_.Now() >= due) AskForGroups();
  return std::min(lookups_due, call_.running() ? call_.deadline() : due);
}

void Discovery::AskForGroups() {
  not_before_ = context_.Now() + std::min(kSecond, context_.timing.discovery / 2);
  arriving_.clear();
  arriving_unwanted_.clear();
  understood_ = false;
  const auto item = [this](const RawObject& raw) {
    NoteGroup(context_.objects.Parse(raw.json).value_or(Field()).Quiet());
  };
  const auto envelope = [this](const RawObject& raw) {
    const Field list = context_.ParseEnvelope(raw);
    understood_ = list["kind"].TextOr().starts_with("APIGroup");
    for (const Field& group : list["groups"].Items()) NoteGroup(group);
  };
  call_.Start({.path = "/apis", .accept = kAggregatedOrLegacy, .if_none_match = etag_},
              {context_.timing.request, true}, JsonSplitter::Shape::kLists, {item, envelope});
}

void Discovery::NoteGroup(const Field& group) {
  const std::string name(group["name"].TextOr(group["metadata"]["name"].TextOr()));
  if (name.empty()) return;
  if (!handlers_.wanted(name)) return NoteUnwanted(name, group);
  std::vector<Field> versions = group["versions"].Items();
  std::ranges::sort(versions, IsPreferredVersion,
                    [](const Field& version) { return std::string(version["version"].TextOr()); });

  Listed& listed = arriving_[name] = {.aggregated = true};
  for (const Field& version : versions) {
    listed.versions.emplace_back(version["version"].TextOr());
    listed.unavailable = listed.unavailable || version["freshness"].TextOr() == "Stale";
    listed.aggregated = listed.aggregated && version["resources"].Size() > 0;
    AddAggregated(name, version, listed.kinds);
  }
  const auto has_choice = [](const auto& kind) { return kind.second.versions.size() > 1; };
  listed.needs_lookup =
      !listed.aggregated || listed.unavailable || std::ranges::any_of(listed.kinds, has_choice);
}

void Discovery::NoteUnwanted(const std::string& name, const Field& group) {
  if (!IsCustomGroup(name)) return;
  const size_t before = arriving_unwanted_.size();
  for (const Field& version : group["versions"].Items()) {
    for (const Field& served : version["resources"].Items()) {
      arriving_unwanted_.push_back({name, std::string(served["responseKind"]["kind"].TextOr()),
                                    std::string(served["resource"].TextOr())});
    }
  }
  if (arriving_unwanted_.size() == before) arriving_unwanted_.push_back({name, "*", "*"});
}

void Discovery::OnGroups(const Response& response) {
  if (cuts_.Forgive(response)) return AskForGroups();
  Response outcome = response;
  if (outcome.error.empty() && outcome.status == 200 && !understood_) {
    outcome.error =
        Cat(context_.transport->Server(), " does not answer as a Kubernetes API server");
  }
  if (!Answered(outcome, 200) && !Answered(outcome, 304)) {
    next_round_ = not_before_ = context_.Now() + backoff_.Next(context_, outcome.retry_after);
    DropLookups();
    handlers_.failed(outcome);
    return;
  }
  backoff_.Reset();
  next_round_ = context_.Now() + context_.Jitter(context_.timing.discovery, 0.7, 0.9);
  if (outcome.status == 200) {
    etag_ = outcome.etag;
    TakeListing();
  }
  QueueLookups();
  in_round_ = true;
}

void Discovery::TakeListing() {
  changed_ = true;
  unwanted_ = std::exchange(arriving_unwanted_, {});
  auto before = std::exchange(known_, {});
  lookup_requests_ = 0;
  for (auto& [name, listed] : std::exchange(arriving_, {})) {
    if (listed.needs_lookup) lookup_requests_ += listed.versions.size();
    if (const auto same = before.find(name);
        same != before.end() && same->second.listed == listed) {
      known_.insert(before.extract(same));
      continue;
    }
    if (!listed.needs_lookup) groups_[name] = {listed.kinds};
    known_[name].listed = std::move(listed);
  }
  // The groups that are left in `before` have changed or gone.
  for (const auto& [name, known] : before) {
    lookups_.erase(name);
    awaited_.erase(name);
    if (!known_.contains(name)) groups_.erase(name);
  }
  std::erase_if(queued_, [&](const std::string& name) { return before.contains(name); });
}

void Discovery::QueueLookups() {
  const SteadyTime now = context_.Now();
  for (auto& [name, known] : known_) {
    if (!known.listed.needs_lookup || known.pending || now < known.not_before) continue;
    const bool outdated = std::exchange(known.outdated, false);
    if (!outdated && now < known.next_lookup) continue;
    known.pending = true;
    // The round does not wait for a group whose last lookup failed, since it may hang again.
    if (outdated && !groups_[name].failure) {
      awaited_.insert(name);
      queued_.push_front(name);
    } else {
      queued_.push_back(name);
    }
  }
}

SteadyTime Discovery::RunLookups() {
  const SteadyTime now = context_.Now();
  SteadyTime due = kNever;
  size_t counted = 0;
  // Returns whether it is still running.
  const auto run = [&](const std::string& name, GroupLookup& lookup) {
    due = std::min(due, lookup.Tick());
    if (lookup.done()) {
      OnLookedUp(name, std::move(lookup.outcome()));
      return false;
    }
    if (const SteadyTime turn_ends = lookup.started() + context_.timing.request / 10;
        now < turn_ends) {
      ++counted;
      if (!queued_.empty()) due = std::min(due, turn_ends);
    }
    return true;
  };
  for (auto entry = lookups_.begin(); entry != lookups_.end();) {
    entry = run(entry->first, entry->second) ? std::next(entry) : lookups_.erase(entry);
  }
  for (; !queued_.empty() && counted < kLookupsAtOnce; queued_.pop_front()) {
    const std::string& name = queued_.front();
    const auto entry =
        lookups_.try_emplace(name, context_, name, known_.at(name).listed.versions).first;
    if (!run(name, entry->second)) lookups_.erase(entry);
  }
  return due;
}

void Discovery::OnLookedUp(const std::string& name, GroupLookup::Outcome outcome) {
  awaited_.erase(name);
  Known& known = known_.at(name);
  known.pending = false;
  known.outdated = known.outdated || outcome.in_flux;
  known.not_before = outcome.not_before;
  Duration pause = kLookUpEvery;
  if (outcome.failure && !known.listed.unavailable) {
    pause = 0s;
  } else if (known.listed.aggregated) {
    pause = std::max(pause, kBetweenRequests * static_cast<double>(lookup_requests_));
  }
  known.next_lookup = context_.Now() + context_.Jitter(pause, 0.8, 1);

  Group group{std::move(outcome.kinds), std::move(outcome.failure)};
  // After a failure, the kinds that /apis named are read in their preferred version.
  if (group.failure) group.kinds.insert(known.listed.kinds.begin(), known.listed.kinds.end());
  changed_ = changed_ || group != groups_[name];
  groups_[name] = std::move(group);
}

}  // namespace vitals::kube
