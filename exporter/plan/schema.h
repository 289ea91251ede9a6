#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "collectors/api/facts.h"
#include "collectors/api/policy.h"

namespace vitals {

// What the settings ask of every kind of one cluster.
struct ReadOptions {
  std::string cluster;  // the label; empty for none
  ThresholdValues thresholds;
  Strings labels;  // Kubernetes labels to export
  int shard = 0;
  int total_shards = 1;
  Strings namespace_labels;  // those of `labels` that an object can have from its Namespace
  std::vector<ThresholdOverride> overrides;
  bool operator_messages = false;
  bool some_namespaces = false;  // only those that the settings name are read
  bool workloads = false;        // evidence is read
  bool now_is_given = false;     // the user has said when a dump is to be judged
  bool operator==(const ReadOptions&) const = default;
};

// How one version of one kind is read. Unchanging; records refer to its families by index.
struct Schema {
  // Is shown each object as it arrives, or if it is past a limit, its identity and that limit.
  using Observer = std::function<void(const Schema&, const Field& object, std::string_view excess)>;

  // One collector's turn at an object.
  struct Step {
    std::shared_ptr<const Kind> kind;
    const Collector* collector;  // of `kind`
    Strings hidden_keys;
    // If not empty, its rules name another version: it is not run, and this says why.
    std::string unused;
    // Set if it is a HealthPolicy's. One from a file may have no namespace, and then holds in all.
    std::optional<PolicyName> policy;

    bool HoldsIn(std::string_view ns) const {
      return !policy || policy->ns.empty() || policy->ns == ns;
    }
  };

  // Puts a policy's entries for this kind after the config's and those of earlier policies, unless
  // a file has given a policy of that name.
  void Add(const Policy& policy);

  // Runs the steps, each by itself, and then the lifecycle. Requires report.BeginObject().
  void Collect(const Field& object, Report& report) const;

  // After Collect(). There are few for an object whose status is sound.
  void TakeNotes(const Field& object, Notes& notes, Report& report) const;
  // The first override that applies to an object; null if none does.
  const ThresholdOverride* OverridesFor(const Field& metadata) const;

  // The first of that name that its objects can have; null if there is none.
  const Reason* FindReason(Health state, std::string_view name) const;
  // Whether a policy may be why an object in `ns` has a verdict with this reason.
  bool RestsOnPolicy(std::string_view ns, std::string_view reason) const;
  // Null unless it is built in, or in a catalog.
  const Operator* DeclaredOperator() const;
  bool Judges() const;
  // Nothing has asked for the kind, so readers are shown no more of it than its roots.
  bool IsOnlyEvidence() const { return steps.empty() && optional; }
  bool HasUnusedRules() const;
  // Whether it gives the same records as `other`, so that a reload need not list again.
  bool SameAs(const Schema& other) const;

  Resource resource;
  ReadOptions options;
  std::vector<Step> steps;  // in the order of their findings
  Families families;        // each once
  size_t own_steps = 0;     // so many of the first steps are of the config and of policies
  // A kind may be read in several versions, but its objects get their verdicts from one.
  bool primary = true;
  // Nothing names it, so with no right to list it, it is not covered, and not forbidden.
  bool optional = false;
  bool needed = false;  // it is optional, but without it the overall state is unknown
  // Set for a gate: the only namespaces in which the kind is read. Its records then have a
  // StatusAge, and none of its objects is set aside.
  std::optional<Strings> gated_in;
  size_t name_prefix = 0;
  Strings hidden_keys;  // those of all who know the kind
  Observer observer;
  bool reads_policies = false;  // its objects are HealthPolicies, to be put to use
  // Hears that a policy's step has used up its namespace's steps, and on what. May be empty.
  std::function<void(const Step&, const std::string& where)> on_overrun;
  const EvidenceKind* evidence = nullptr;  // set if its objects tell of others
};

using Schemas = std::vector<std::shared_ptr<const Schema>>;

}  // namespace vitals
