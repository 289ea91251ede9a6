#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "collectors/api/facts.h"
#include "collectors/api/policy.h"

namespace vitals {

// The settings that apply to every kind of one cluster.
struct ReadOptions {
  std::string cluster;  // the value of the `cluster` label; empty for none
  ThresholdValues thresholds;
  Strings labels;  // Kubernetes labels to export
  int shard = 0;
  int total_shards = 1;
  Strings namespace_labels;  // those of `labels` that an object inherits from its Namespace
  std::vector<ThresholdOverride> overrides;
  bool operator_messages = false;
  bool some_namespaces = false;  // only the namespaces that the settings name are read
  bool workloads = false;        // whether evidence is read
  bool now_is_given = false;     // whether --now fixes the time at which a dump is judged
  bool operator==(const ReadOptions&) const = default;
};

// How one version of one kind is read. It is immutable once in use, because records refer to its
// families by index.
struct Schema {
  // Is called with each object as it arrives. For an object past an input limit, `object` has only
  // its identity and `excess` names the limit.
  using Observer = std::function<void(const Schema&, const Field& object, std::string_view excess)>;

  // One collector, as it is run for this kind.
  struct Step {
    std::shared_ptr<const Kind> kind;
    const Collector* collector;  // of `kind`
    Strings hidden_keys;
    // Why the step is not run: its rules name another version. Empty for a step that is run.
    std::string unused;
    // Set if the step comes from a HealthPolicy. A policy in a file may have no namespace, and then
    // applies in all.
    std::optional<PolicyName> policy;
    bool of_conventions = false;

    bool HoldsIn(std::string_view ns) const {
      return !policy || policy->ns.empty() || policy->ns == ns;
    }
  };

  // Inserts a policy's steps for this kind after those of the config and of earlier policies. Does
  // nothing if a file has already given a policy of that name.
  void Add(const Policy& policy);

  // Runs each step, isolated from the others' failures, and then the lifecycle. Requires
  // report.BeginObject().
  void Collect(const Field& object, Report& report) const;

  // Notes the object's relations and its operator's words. Call it after Collect(). A healthy
  // object gets few notes, to save memory.
  void TakeNotes(const Field& object, Notes& notes, Report& report) const;
  // The first override that applies to an object; null if none does.
  const ThresholdOverride* OverridesFor(const Field& metadata) const;

  // The first reason with this state and name that the kind's objects can have, or null.
  const Reason* FindReason(Health state, std::string_view name) const;
  // Whether a policy may have given an object in `ns` a verdict with this reason.
  bool RestsOnPolicy(std::string_view ns, std::string_view reason) const;
  // Null unless the kind is built in or has a catalog entry.
  const Operator* DeclaredOperator() const;
  // The declared operator's name, or else empty. A workload or Lease that is read as evidence gets
  // "Kubernetes", which is what the catalog calls a watched workload's operator.
  std::string_view OperatorName() const;
  bool Judges() const;
  // Whether no collector reads the kind, so that only facts are kept of its objects.
  bool KeepsOnlyFacts() const { return steps.empty(); }
  // Whether the kind is read only as evidence. Readers then see only its objects that are roots.
  bool IsOnlyEvidence() const { return KeepsOnlyFacts() && optional; }
  bool HasUnusedRules() const;
  // Whether this gives the same records as `other`, so that a reload need not list the kind again.
  bool SameAs(const Schema& other) const;

  Resource resource;
  ReadOptions options;
  std::vector<Step> steps;  // in the order of their findings
  Families families;        // those of all steps, each once
  size_t own_steps = 0;     // how many of the first steps come from the config and policies
  // A kind may be read in several versions, but only the primary one gives verdicts.
  bool primary = true;
  // No setting names the kind. If RBAC forbids listing it, it is "not covered" and not "forbidden".
  bool optional = false;
  // The kind is optional, but the overall state is unknown while it cannot be read.
  bool needed = false;
  // Set for a gate: the only namespaces in which the kind is read. Its records then have a
  // StatusAge, and the ignore-until annotation has no effect.
  std::optional<Strings> gated_in;
  size_t name_prefix = 0;  // as in Secrets
  Strings hidden_keys;     // from every Kind that declares secrets for this one
  Observer observer;
  bool reads_policies = false;  // its objects are HealthPolicies, which the source applies
  // Set in an object's own schema if a policy of its namespace is broken and has no good version.
  bool lacks_policy = false;
  // Is called when a policy exceeds its budget, with the rule and object at fault. May be empty.
  std::function<void(const Step&, const std::string& where)> on_overrun;
  const EvidenceKind* evidence = nullptr;  // set if its objects are evidence about others
};

using Schemas = std::vector<std::shared_ptr<const Schema>>;

}  // namespace vitals
