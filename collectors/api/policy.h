#pragma once

#include <memory>
#include <string>

#include "collectors/api/kind.h"

// A HealthPolicy is a team's rules for its own namespace. docs/policies.md is its manual.
namespace vitals {

inline constexpr std::string_view kPolicyGroup = "kube-vitals.dev";
inline constexpr std::string_view kPolicyKind = "HealthPolicy";

inline bool IsPolicy(const Resource& resource) {
  return resource.kind == kPolicyKind && resource.group == kPolicyGroup;
}

// The size of a policy, and the limits on the sum for one namespace.
struct PolicySize {
  static constexpr int64_t kRules = 100;
  static constexpr int64_t kBytes = 64 << 10;
  static constexpr int64_t kStepsToCompile = 100'000;

  PolicySize& operator+=(const PolicySize& more);
  // Names the limit that is exceeded, as in "100 rules", or is empty.
  std::string Excess() const;

  int64_t rules = 0;
  int64_t bytes = 0;
  int64_t steps = 0;
};

// The evaluation steps that a namespace's policies may spend on one object. Its relations get as
// many again.
inline constexpr int64_t kPolicyStepsPerObject = 10'000;

struct PolicyName {
  std::string ns;
  std::string name;

  bool operator==(const PolicyName&) const = default;
};

// One version of a policy, compiled.
struct Policy {
  PolicyName name;
  Kinds entries;  // each names one kind
  PolicySize size;
};

inline constexpr Reason kPolicyInvalid =
    Final({Health::kDegraded, "PolicyInvalid", "The policy has a mistake.", "{detail}",
           "Correct it. `kube-vitals validate --custom-resource-state FILE` lists every mistake."});
inline constexpr Reason kPolicyOverLimit{
    Health::kDegraded, "PolicyOverLimit", "The policies of its namespace pass a limit.", "{detail}",
    "Make the namespace's policies fewer, shorter or cheaper."};
inline constexpr Reason kPolicyKindNotRead{
    Health::kDegraded, "PolicyKindNotRead", "It has rules for a kind that cannot be read.",
    "{detail}",
    "Check the group, kind and version. Whoever runs kube-vitals must grant it the kind, in the "
    "chart under `rbac.extraResources`."};
// Unlike the reasons above, these are given to the objects that a policy judges.
inline constexpr Reason kPolicyTooCostly{
    Health::kUnknown, "PolicyTooCostly", "Its namespace's policies take too many steps on it.",
    "The HealthPolicy {detail} takes too many steps on it.", "Make that policy's rules cheaper."};
inline constexpr Reason kPolicyNotInUse{
    Health::kUnknown, "PolicyNotInUse", "The rule that found its fault may be in a broken policy.",
    "A HealthPolicy in its namespace is broken, so it cannot be told whether it has recovered.",
    "Correct or delete that policy."};

// The Kind that judges HealthPolicy objects themselves. It reports `reason`, or healthy if that is
// null.
std::shared_ptr<const Kind> PolicyKind(const Reason* reason = nullptr, std::string detail = {});

}  // namespace vitals
