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

// What the policies of one namespace may come to, together.
struct PolicySize {
  static constexpr int64_t kRules = 100;
  static constexpr int64_t kBytes = 64 << 10;
  static constexpr int64_t kStepsToCompile = 100'000;

  PolicySize& operator+=(const PolicySize& more);
  // The limit that it passes, as "100 rules"; empty if none.
  std::string Excess() const;

  int64_t rules = 0;
  int64_t bytes = 0;
  int64_t steps = 0;
};

// For a namespace's rules on one object, and as many again for its relations.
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
    "Check the group, kind and version. A policy cannot add a kind: ask whoever runs kube-vitals."};
// Of an object that a policy judges.
inline constexpr Reason kPolicyTooCostly{
    Health::kUnknown, "PolicyTooCostly", "Its namespace's policies take too many steps on it.",
    "The HealthPolicy {detail} takes too many steps on it.", "Make that policy's rules cheaper."};

// Judges the policies themselves: it gives `reason`, or with null finds them sound.
std::shared_ptr<const Kind> PolicyKind(const Reason* reason = nullptr, std::string detail = {});

}  // namespace vitals
