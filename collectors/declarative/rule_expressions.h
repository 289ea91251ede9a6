#pragma once

#include <optional>
#include <string>
#include <vector>

#include "collectors/api/conditions.h"
#include "collectors/api/report.h"
#include "collectors/declarative/expressions.h"

namespace vitals::declarative {

// A condition that a rule's `when` tests for bad news, and that so dates the failure.
struct SignOfFailure {
  std::string type;
  Condition::Status status;
};
std::vector<SignOfFailure> SignsOfFailure(const std::string& when);
// The last transition of those that the object shows.
std::optional<WallTime> StartOfFailure(const std::vector<SignOfFailure>& signs, const Field& object,
                                       WallTime horizon);

// The keys of a health rule that are written in CEL.
struct RuleExpressions {
  struct Outcome {
    bool holds = true;
    std::optional<WallTime> from;   // by `after`
    std::optional<WallTime> since;  // by `since` or `finished`
    std::string message;
    std::string failure;         // why `when` or `after` has no answer
    bool awaits_status = false;  // and that is only for want of a status
    bool past_limit = false;     // or because the object is too large for it
    // Why `since` or `messageExpression` has none. The verdict does not hang on those.
    std::string complaint;
  };

  // `any_field` is as in expression::Environment.
  static RuleExpressions Compile(const yaml::Node& rule, bool any_field, Reader& reader,
                                 const Strings& hidden);

  // "status.ready < 3 holds"; empty without `when` and `after`.
  std::string Describe() const;
  Outcome Evaluate(const Field& object, const expression::Options& options) const;

  std::optional<expression::Program> when;
  std::optional<expression::Program> after;
  std::optional<expression::Program> since;
  std::optional<expression::Program> message;
  bool finished = false;  // `since` is the end of a run
  // If set, `message` sees no free text but these.
  std::optional<Strings> phrases;
};

}  // namespace vitals::declarative
