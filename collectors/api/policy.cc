#include "collectors/api/policy.h"

namespace vitals {
namespace {

constexpr Reason kPolicyInUse{Health::kHealthy, "PolicyInUse", "Its rules are in use.",
                              "Its rules are in use."};

}  // namespace

PolicySize& PolicySize::operator+=(const PolicySize& more) {
  rules += more.rules;
  bytes += more.bytes;
  steps += more.steps;
  return *this;
}

std::string PolicySize::Excess() const {
  if (bytes > kBytes) return Cat(kBytes >> 10, " KiB");
  if (rules > kRules) return Cat(kRules, " rules");
  return steps > kStepsToCompile ? Cat(kStepsToCompile, " steps to compile") : "";
}

std::shared_ptr<const Kind> PolicyKind(const Reason* reason, std::string detail) {
  static const auto kOwn = std::make_shared<const Operator>(Operator{.name = "kube-vitals"});
  const Collector collector{
      .reasons = {&kPolicyInvalid, &kPolicyOverLimit, &kPolicyKindNotRead, &kPolicyInUse},
      .collect = [reason, detail = std::move(detail)](const Field&, Report& report) {
        report.Is(reason != nullptr ? *reason : kPolicyInUse, {detail});
      }};
  return std::make_shared<const Kind>(
      Kind{.selector = Resource{Cat(kPolicyGroup), Cat(kPolicyKind), "healthpolicies"},
           .collectors = {collector},
           .explains_owner = false,
           .of_operator = kOwn});
}

}  // namespace vitals
