#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "collectors/api/report.h"
#include "collectors/declarative/path.h"
#include "collectors/declarative/rule_expressions.h"

namespace vitals::declarative {

// Reads a duration, or "none" for kNoDeadline.
Duration CompileDeadline(const yaml::Node& node, Reader& reader);

// Where the rules come from, which changes how they apply.
// - kOwn: a user's degraded and suspended rules hold even while an edit is unobserved.
// - kFlux: expressions can name every top-level field of the object.
// - kCatalog: the conventions judge what no rule matches, and messages show no free text.
enum class Dialect { kOwn, kFlux, kCatalog };

// An entry's `health` block. Findings point into it, so it neither moves nor is copied.
class HealthRules {
 public:
  HealthRules(const yaml::Node& node, Reader& reader, const Strings& hidden, Dialect dialect);
  HealthRules(const HealthRules&) = delete;
  HealthRules& operator=(const HealthRules&) = delete;

  // Empty for an entry that has no `health` block.
  std::vector<const Reason*> Reasons() const;
  void Judge(const Field& object, Report& report) const;
  bool JudgesRuns() const;

 private:
  struct Rule {
    enum class Test { kInvalid, kAlways, kPhase, kOneOf, kMissing, kPresent, kOlderThan };

    // kLater holds once some time has passed. After kCannotTell, no later rule is tried.
    enum class Outcome { kNo, kLater, kHolds, kCannotTell };

    // `shadowed` means that an earlier rule holds, so a failure of this rule's expression is not
    // reported.
    Outcome Judge(const Field& object, Report& report, bool shadowed) const;
    // Applies the rule's `phase` or `path` test. Sets `from` if the test holds only from that time
    // on.
    Outcome TestPath(const Field& object, Report& report, Seen& seen,
                     std::optional<WallTime>& from) const;

    Test test = Test::kAlways;
    Path path;
    std::string place;  // the path, for people
    std::vector<Expected> values;
    Duration older_than = 0s;
    std::optional<Duration> held_for;
    bool was_healthy = false;  // applies only to an object that has been seen healthy
    std::string hold_key;      // tells its heldFor timer from others with the same reason
    RuleExpressions expressions;
    std::string fallback;  // for a messageExpression that gives nothing
    std::vector<SignOfFailure> signs;
    bool whatever_the_generation = false;
    bool of_catalog = false;
    std::optional<Severity> stated_severity;
    Reason reason{};
  };

  const Reason& Unmatched() const;
  void ShareSeverities(const yaml::Node& list, Reader& reader);
  void TryEach(const Field& object, Report& report) const;
  static void CompileTest(const yaml::Node& node, Rule& rule, Reader& reader);
  Rule CompileRule(const yaml::Node& node, Reader& reader, const Strings& hidden);
  void Describe(Rule& rule, const std::string& message);
  std::string_view Keep(std::string text) { return texts_.emplace_back(std::move(text)); }

  Dialect dialect_;
  std::vector<Rule> rules_;
  Severity worst_ = Severity::kInfo;  // the worst severity of any rule
  std::deque<std::string> texts_;     // owns the text that each Reason points to
};

}  // namespace vitals::declarative
