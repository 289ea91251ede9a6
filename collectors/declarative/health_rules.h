#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "collectors/api/report.h"
#include "collectors/declarative/path.h"
#include "collectors/declarative/rule_expressions.h"

namespace vitals::declarative {

// A duration, or "none".
Duration CompileDeadline(const yaml::Node& node, Reader& reader);

// Whose rules they are. A user's rule for bad news holds also while an edit is unobserved. In
// Flux's, every field of the object has a name. The catalog's leave all else to the conventions,
// and show no free text.
enum class Dialect { kOwn, kFlux, kCatalog };

// An entry's `health` block. Findings point into it, so it neither moves nor is copied.
class HealthRules {
 public:
  HealthRules(const yaml::Node& node, Reader& reader, const Strings& hidden, Dialect dialect);
  HealthRules(const HealthRules&) = delete;
  HealthRules& operator=(const HealthRules&) = delete;

  // None for an entry without the block.
  std::vector<const Reason*> Reasons() const;
  void Judge(const Field& object, Report& report) const;
  bool JudgesRuns() const;

 private:
  struct Rule {
    enum class Test { kInvalid, kAlways, kPhase, kOneOf, kMissing, kPresent, kOlderThan };

    // After a rule that cannot tell, no later one counts.
    enum class Outcome { kNo, kLater, kHolds, kCannotTell };

    // `shadowed`: an earlier rule holds, so that a failure of this one is no news.
    Outcome Judge(const Field& object, Report& report, bool shadowed) const;
    // The test of its path. Sets `from` if it holds only from then on.
    Outcome TestPath(const Field& object, Report& report, Seen& seen,
                     std::optional<WallTime>& from) const;

    Test test = Test::kAlways;
    Path path;
    std::string place;  // the path, for people
    std::vector<Expected> values;
    Duration older_than = 0s;
    std::optional<Duration> held_for;
    bool was_healthy = false;  // it is only for an object that has been seen healthy
    std::string hold_key;      // tells its clock from those of other rules with its reason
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
  Severity worst_ = Severity::kInfo;  // of any rule
  std::deque<std::string> texts_;     // what the reasons view
};

}  // namespace vitals::declarative
