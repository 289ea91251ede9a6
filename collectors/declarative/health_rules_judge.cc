// Applies an entry's compiled health rules to one object. health_rules.cc compiles them.

#include <algorithm>

#include "collectors/api/costs.h"
#include "collectors/api/lifecycle.h"
#include "collectors/api/marks.h"
#include "collectors/api/trace.h"
#include "collectors/declarative/health_rules.h"

namespace vitals::declarative {
namespace {

constexpr Reason kNoRuleMatched = Fallback(
    {Health::kUnknown, "NoRuleMatched", "No health rule holds.", "None of its health rules holds.",
     "Add a rule for this state. `kube-vitals explain` shows what each rule read."});
// Used when no rule has the state healthy, since nothing else would ever end an incident.
constexpr Reason kNoFaultMatched = AllClear(kNoRuleMatched);
constexpr Reason kUnreadableTime = Fallback(
    {Health::kUnknown, "UnreadableTime", "An olderThan rule finds something that is not a time.",
     "{detail} is not an RFC 3339 time.", "Point `olderThan` at a field that holds a time."});
constexpr Reason kRuleFailed =
    Fallback({Health::kUnknown, "RuleFailed",
              "The expression of a health rule fails, and no earlier rule holds.", "{detail}.",
              "`kube-vitals explain` shows the rule and what it read. Read a field "
              "that may be absent with `.?` or `has()`."});

}  // namespace

const Reason& HealthRules::Unmatched() const {
  const auto good = [](const Rule& rule) { return rule.reason.state == Health::kHealthy; };
  return std::ranges::any_of(rules_, good) ? kNoRuleMatched : kNoFaultMatched;
}

std::vector<const Reason*> HealthRules::Reasons() const {
  if (rules_.empty()) return {};
  std::vector<const Reason*> reasons;
  bool reads_times = false;
  bool can_fail = false;
  for (const Rule& rule : rules_) {
    reasons.push_back(&rule.reason);
    reads_times |= rule.test == Rule::Test::kOlderThan;
    can_fail |= rule.expressions.when || rule.expressions.after;
  }
  if (reads_times) reasons.push_back(&kUnreadableTime);
  if (can_fail) reasons.push_back(&kRuleFailed);
  if (dialect_ != Dialect::kCatalog) reasons.push_back(&Unmatched());
  return reasons;
}

void HealthRules::Judge(const Field& object, Report& report) const {
  if (Trace::Active() != nullptr) return TryEach(object, report);
  bool decided = false;
  bool can_worsen = true;           // some rule is more severe than all that hold so far
  bool guarded = false;             // a rule that is not degraded holds, and hides later faults
  const Reason* mildest = nullptr;  // the least severe fault so far
  for (const Rule& rule : rules_) {
    const bool worse = mildest != nullptr && Outweighs(rule.reason, *mildest);
    // Once a rule holds, a later one is tried only if it could be a worse fault, or if it has a
    // heldFor timer that must keep running.
    if (guarded ? worse || !rule.held_for : decided && !can_worsen && !rule.held_for) continue;
    const Costs::Charge charge("rule", rule.reason.name);
    const Rule::Outcome outcome = rule.Judge(object, report, decided);
    if (outcome == Rule::Outcome::kCannotTell) return;
    const bool fault = rule.reason.state == Health::kDegraded;
    if (outcome == Rule::Outcome::kHolds) {
      if (!decided && rule.reason.state == Health::kHealthy) report.Mark(kWasHealthy);
      decided = true;
      guarded = guarded || !fault;
      can_worsen = can_worsen && rule.reason.severity > worst_;
    }
    if (fault && !guarded && outcome != Rule::Outcome::kNo && !worse) mildest = &rule.reason;
  }
  if (decided) return;
  if (!HasStatus(object)) return report.Otherwise(kNoStatus);
  if (dialect_ != Dialect::kCatalog) report.Otherwise(Unmatched());
}

// Tries every rule, for `explain`, which also shows the rules after the deciding one. Its verdict
// comes from another pass.
void HealthRules::TryEach(const Field& object, Report& report) const {
  for (const Rule& rule : rules_) {
    Trace::Begin(&rule.reason);
    rule.Judge(object, report, /*shadowed=*/false);
  }
  Trace::Begin(static_cast<const Reason*>(nullptr));
  report.Otherwise(HasStatus(object) ? Unmatched() : kNoStatus);
}

HealthRules::Rule::Outcome HealthRules::Rule::Judge(const Field& object, Report& report,
                                                    bool shadowed) const {
  Seen seen{.whatever_the_generation = whatever_the_generation};
  std::optional<WallTime> from;
  if (const Outcome outcome = TestPath(object, report, seen, from); outcome != Outcome::kHolds) {
    return outcome;
  }

  auto found = expressions.Evaluate(object, {report.horizon()});
  if (!found.failure.empty() && !shadowed) {
    if (found.awaits_status) {
      report.Otherwise(kNoStatus);
    } else {
      report.Unreadable(Cat("rule ", reason.name), found.failure);
      Seen cause{Cat("The rule ", reason.name, " fails: ", found.failure)};
      if (of_catalog && !found.past_limit) {
        // The catalog's rules were written for one release of the operator. The conventions may
        // still be able to judge another.
        report.Mark(kOtherShape);
        report.Otherwise(kRuleFailed, std::move(cause));
      } else {
        report.Undecided(kRuleFailed, std::move(cause));
      }
    }
    return Outcome::kCannotTell;
  }
  if (!found.holds) return Outcome::kNo;
  if (!found.complaint.empty()) report.Unreadable(Cat("rule ", reason.name), found.complaint);
  if (expressions.message) seen.detail = found.message.empty() ? fallback : found.message;
  if (!seen.moment) seen.moment = found.since ? found.since : found.from;
  if (!seen.moment) seen.moment = StartOfFailure(signs, object, report.horizon());

  from = std::max(from, found.from);
  if (expressions.finished) {
    const auto ended = found.since ? found.since : LastChange(object, report.horizon());
    if (reason.state == Health::kDegraded) {
      FailedRun(ended, reason, std::move(seen), report);
    } else {
      if (!shadowed && ended && *ended <= report.horizon()) report.LastSuccess(*ended);
      report.Is(reason, std::move(seen));
    }
    return Outcome::kHolds;
  }
  if (from) {
    report.After(*from + held_for.value_or(0s), reason, std::move(seen));
  } else if (held_for) {
    report.HeldFor(*held_for, reason, std::move(seen), hold_key);
  } else {
    report.Is(reason, std::move(seen));
    return Outcome::kHolds;
  }
  if (was_healthy) report.findings().back().mark = kWasHealthy;
  return Outcome::kLater;
}

HealthRules::Rule::Outcome HealthRules::Rule::TestPath(const Field& object, Report& report,
                                                       Seen& seen,
                                                       std::optional<WallTime>& from) const {
  const Field value = path.FollowCurrent(object, report.horizon());
  bool holds = true;
  switch (test) {
    case Test::kInvalid:
      report.Undecided(reason);
      return Outcome::kCannotTell;
    case Test::kAlways:
      break;
    case Test::kPhase: {
      const std::string_view phase = PhaseOf(object);
      holds = std::ranges::count(values, phase, &Expected::text) > 0;
      if (holds) seen.detail = phase;
      break;
    }
    case Test::kOneOf: {
      const auto found =
          std::ranges::find_if(values, [&](const Expected& one) { return one.Matches(value); });
      holds = found != values.end();
      // The config's spelling, so that no text from the object is quoted.
      if (holds) seen.detail = found->text();
      break;
    }
    case Test::kMissing:
    case Test::kPresent:
      holds = static_cast<bool>(value) == (test == Test::kPresent);
      break;
    case Test::kOlderThan:
      seen.moment = value.AsTime();
      holds = seen.moment.has_value();
      if (seen.moment) {
        from = *seen.moment + older_than;
      } else if (value) {
        report.Unreadable(place, "it is not an RFC 3339 time");
        report.Undecided(kUnreadableTime, {place});
        return Outcome::kCannotTell;
      }
  }
  return holds ? Outcome::kHolds : Outcome::kNo;
}

}  // namespace vitals::declarative
