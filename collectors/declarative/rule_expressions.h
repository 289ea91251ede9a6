#pragma once

#include <optional>
#include <string>
#include <vector>

#include "collectors/api/conditions.h"
#include "collectors/api/report.h"
#include "collectors/declarative/expressions.h"

namespace vitals::declarative {

// A condition that a rule's `when` tests for a failure. Its last transition dates that failure.
struct SignOfFailure {
  std::string type;
  Condition::Status status;
};
std::vector<SignOfFailure> SignsOfFailure(const std::string& when);
// The latest transition among the signs that the object shows.
std::optional<WallTime> StartOfFailure(const std::vector<SignOfFailure>& signs, const Field& object,
                                       WallTime horizon);

// The keys of a health rule that are written in CEL.
struct RuleExpressions {
  struct Outcome {
    bool holds = true;
    std::optional<WallTime> from;   // the value of `after`
    std::optional<WallTime> since;  // the value of `since` or `finished`
    std::string message;
    std::string failure;         // why `when` or `after` has no answer
    bool awaits_status = false;  // the failure is only because there is no status yet
    bool past_limit = false;     // the failure is because a limit was exceeded
    // Why `since` or `messageExpression` failed. That does not change the verdict.
    std::string complaint;
  };

  // `any_field` is as in expression::Environment.
  static RuleExpressions Compile(const yaml::Node& rule, bool any_field, Reader& reader,
                                 const Strings& hidden);

  // Describes the tests, as in "status.ready < 3 holds". Empty if there is no `when` and no
  // `after`.
  std::string Describe() const;
  Outcome Evaluate(const Field& object, const expression::Options& options) const;

  std::optional<expression::Program> when;
  std::optional<expression::Program> after;
  std::optional<expression::Program> since;
  std::optional<expression::Program> message;
  bool finished = false;  // `since` is the end of a run
  // If this is set, `message` sees free text in the object only where it equals one of these
  // phrases.
  std::optional<Strings> phrases;
};

}  // namespace vitals::declarative
