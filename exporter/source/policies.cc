#include "exporter/source/policies.h"

#include <algorithm>

#include "collectors/declarative/policy.h"

namespace vitals {
namespace {

GroupAndKind GroupAndKindOf(const Resource& resource) { return {resource.group, resource.kind}; }

// Returns the fingerprints of a policy's entries for each kind. The policy may be null.
std::map<GroupAndKind, std::vector<size_t>> RulesByKind(const Policy* policy) {
  std::map<GroupAndKind, std::vector<size_t>> rules;
  for (const auto& entry : policy != nullptr ? policy->entries : Kinds()) {
    rules[GroupAndKindOf(entry->selector.named())].push_back(entry->fingerprint);
  }
  return rules;
}

}  // namespace

std::string Policies::WhyNotJudged(const Schema& schema, const Resource& named) {
  if (!schema.resource.namespaced) return "has no namespace";
  if (!schema.Judges()) return "is read only for its metrics";
  if (KindSelector(named).AllowsVersion(schema.resource.version)) return "";
  return Cat("is judged in version ", schema.resource.version);
}

Shared<Schema> Policies::Admit(const std::shared_ptr<const Schema>& of_list,
                               const Arrival& arrival) {
  if (of_list->reads_policies) return Take(*of_list, arrival);
  const auto set = namespaces_.find(Piece(arrival.key.ns));
  if (set == namespaces_.end()) return {};
  auto& schemas = set->second.schemas;
  for (const auto& [base, extended] : schemas) {
    if (base == of_list) return extended;
  }
  // Any schema that is left for this resource is from before a reload.
  std::erase_if(schemas, [&](const auto& one) { return one.first->resource == of_list->resource; });
  return schemas.emplace_back(of_list, Extend(*of_list, set->second)).second;
}

Shared<Schema> Policies::Extend(const Schema& schema, const PolicySet& set) {
  if (!schema.primary || !schema.Judges()) return {};
  Schema extended = schema;
  for (const auto& [name, held] : set.policies) {
    if (held.in_use) extended.Add(*held.in_use);
  }
  extended.lacks_policy = set.lacks_policy;
  if (extended.steps.size() == schema.steps.size() && !set.lacks_policy) return {};
  extended.on_overrun = std::bind_front(&Policies::OnOverrun, this);
  return Shared(std::move(extended));
}

Shared<Schema> Policies::Take(const Schema& of_list, const Arrival& arrival) {
  const PolicyName name{std::string(arrival.key.ns), std::string(arrival.key.name)};
  PolicySet& set = namespaces_[name.ns];
  Held& held = set.policies[name.name];
  if (held.uid != arrival.uid) {
    Use(nullptr, name.ns, set, held);
    held = {.uid = arrival.uid};
  }
  held.arrival = ++arrivals_;
  if (!arrival.excess.empty()) return {};

  const yaml::Node spec = declarative::SpecOfPolicy(arrival.object);
  const size_t digest = StableHash(yaml::ToJson(spec));
  if (std::exchange(held.digest, digest) != digest || held.try_again) Try(spec, name, set, held);
  NoteLack(name.ns, set);
  if (held.problem.reason == nullptr) return {};

  constexpr size_t kLongestCause = 350;
  const char* sequel = held.newest_in_use ? "Its other entries, if any, are in use."
                       : held.in_use      ? "Its last good version is in use."
                                          : "None of it is in use.";
  Schema schema = of_list;
  const auto kind = PolicyKind(held.problem.reason,
                               Cat(Shorten(held.problem.cause, kLongestCause), ". ", sequel));
  schema.steps = {{.kind = kind, .collector = &kind->collectors.front(), .policy = name}};
  return Shared(std::move(schema));
}

Policies::Version Policies::Compile(const yaml::Node& spec, const PolicyName& name,
                                    const Held& held, Problem& problem) const {
  Mistakes mistakes;
  yaml::TypedReader reader("", mistakes);
  reader.NamePlacesFrom(spec);
  Policy policy =
      declarative::CompilePolicy(name, spec, reader, std::bind_front(&Planner::Known, &planner_));
  PolicySize size = policy.size;
  for (const auto& [key, other] : namespaces_.at(name.ns).policies) {
    if (&other != &held && other.in_use) size += other.in_use->size;
  }
  if (const std::string excess = size.Excess(); !excess.empty()) {
    problem = {&kPolicyOverLimit,
               Cat("spec.resources: the namespace's policies would pass ", excess)};
  } else if (!mistakes.empty()) {
    problem = {&kPolicyInvalid, FirstOf(mistakes.front().message, mistakes.size())};
  } else {
    return std::make_shared<const Compiled>(Compiled{std::move(policy), yaml::ToJson(spec)});
  }
  return nullptr;
}

void Policies::Try(const yaml::Node& spec, const PolicyName& name, PolicySet& set, Held& held) {
  held.kinds.clear();
  held.newest_in_use = held.try_again = false;
  const Version version = Compile(spec, name, held, held.problem);
  if (!version) return;
  for (const auto& entry : version->entries) held.kinds.push_back(entry->selector.named());
  held.problem = FindUnread(held.kinds, name.ns);
  if (held.in_use && held.in_use->spec != version->spec) {
    // The last good version stays in use, so that an edit that misspells a kind does not remove its
    // rules.
    if (held.problem.reason != nullptr) return;
    held.earlier = held.in_use->spec;
    size_t kept = 0;
    for (const auto& [key, other] : set.policies) kept += other.earlier.size();
    if (kept > PolicySize::kBytes) held.earlier = {};
  }
  held.newest_in_use = true;
  Use(version, name.ns, set, held);
}

// Entries for one kind may be given in several versions, of which one must be read.
Policies::Problem Policies::FindUnread(const std::vector<Resource>& kinds,
                                       const std::string& ns) const {
  for (const Resource& named : kinds) {
    const std::string why = why_unread_(named, ns);
    const auto is_read_instead = [&](const Resource& other) {
      return GroupAndKindOf(other) == GroupAndKindOf(named) && other.version != named.version &&
             why_unread_(other, ns).empty();
    };
    if (why.empty() || std::ranges::any_of(kinds, is_read_instead)) continue;
    return {&kPolicyKindNotRead, Cat("spec.resources[", &named - kinds.data(), "]: ",
                                     Shorten(KindSelector(named).Spelling(), 200), " ", why)};
  }
  return {};
}

void Policies::Use(Version version, const std::string& ns, PolicySet& set, Held& held) {
  auto before = RulesByKind(held.in_use.get());
  auto after = RulesByKind(version.get());
  held.in_use = std::move(version);
  if (before == after) return;
  for (const auto& [kind, rules] : before) after.try_emplace(kind);
  for (const auto& [kind, rules] : after) {
    if (before[kind] == rules) continue;
    outdated_.insert({kind, ns});
    std::erase_if(set.schemas, [&changed = kind](const auto& one) {
      return GroupAndKindOf(one.first->resource) == changed;
    });
  }
  // A policy that was too large for the namespace's limits may fit now. One that was too costly to
  // run is not tried again; it differs in that it has `kinds`.
  for (auto& [name, other] : set.policies) {
    if (&other == &held || other.problem.reason != &kPolicyOverLimit || !other.kinds.empty())
      continue;
    other.try_again = true;
    OutdatePolicies(ns);
  }
}

void Policies::NoteLack(const std::string& ns, PolicySet& set) {
  const bool lacks = std::ranges::any_of(set.policies, [](const auto& named) {
    const Held& held = named.second;
    // If the newest version is in use despite its problem, there is no earlier one to use.
    return held.problem.reason != nullptr && (!held.in_use || held.newest_in_use);
  });
  if (std::exchange(set.lacks_policy, lacks) == lacks) return;
  // Objects that were judged during the lack may hold on to an incident, and are read again.
  for (const auto& [base, extended] : std::exchange(set.schemas, {})) {
    if (extended && extended->lacks_policy) outdated_.insert({GroupAndKindOf(base->resource), ns});
  }
}

void Policies::OnOverrun(const Schema::Step& step, const std::string& where) {
  const PolicyName name = step.policy.value_or(PolicyName());
  const auto set = namespaces_.find(name.ns);
  if (set == namespaces_.end()) return;
  const auto found = set->second.policies.find(name.name);
  if (found == set->second.policies.end()) return;
  Held& held = found->second;
  const auto is_culprit = [&](const auto& one) {
    return one->fingerprint == step.kind->fingerprint;
  };
  while (held.in_use && std::ranges::any_of(held.in_use->entries, is_culprit)) {
    if (std::exchange(held.newest_in_use, false)) {
      held.problem = {&kPolicyOverLimit, Cat(where, ": the namespace's policies take more than ",
                                             kPolicyStepsPerObject, " steps")};
      held.try_again = false;
    }
    Document document;
    const std::string json = Cat(R"({"spec":)", std::exchange(held.earlier, {}), "}");
    const auto earlier = document.Parse(json);
    Problem unused;
    Use(earlier ? Compile(declarative::SpecOfPolicy(*earlier), name, held, unused) : nullptr,
        name.ns, set->second, held);
    OutdatePolicies(name.ns);
  }
}

void Policies::Remove(const Record::Key& key) {
  const auto set = namespaces_.find(Piece(key.ns));
  if (set == namespaces_.end()) return;
  auto& policies = set->second.policies;
  if (const auto found = policies.find(key.name); found != policies.end()) {
    Use(nullptr, set->first, set->second, found->second);
    policies.erase(found);
    NoteLack(set->first, set->second);
  }
  if (policies.empty()) namespaces_.erase(set);
}

void Policies::RemoveUnseen(const std::string& ns, uint64_t since) {
  std::vector<PolicyName> unseen;
  for (const auto& [where, set] : namespaces_) {
    for (const auto& [name, held] : set.policies) {
      if ((ns.empty() || ns == where) && held.arrival <= since) unseen.push_back({where, name});
    }
  }
  for (const PolicyName& one : unseen) Remove({one.ns, one.name});
}

void Policies::Review() {
  for (auto& [ns, set] : namespaces_) {
    for (auto& [name, held] : set.policies) {
      const Reason* reason = held.problem.reason;
      if (held.try_again || (reason != nullptr && reason != &kPolicyKindNotRead)) continue;
      if (FindUnread(held.kinds, ns).cause == held.problem.cause) continue;
      held.try_again = true;
      OutdatePolicies(ns);
    }
  }
}

void Policies::OutdatePolicies(const std::string& ns) {
  outdated_.insert({{Cat(kPolicyGroup), Cat(kPolicyKind)}, ns});
}

}  // namespace vitals
