#include "collectors/declarative/health_rules.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "collectors/declarative/keys.h"

namespace vitals::declarative {
namespace {

using yaml::Node;

// A broken rule keeps its place: without it, a later rule could call a failing object healthy.
constexpr Reason kInvalidRule = Fallback(
    {Health::kUnknown, "InvalidRule", "A health rule has a mistake, and no earlier rule holds.",
     "One of its health rules has a mistake; run kube-vitals validate.",
     "`kube-vitals validate` names the file, the line and the mistake."});

std::optional<Duration> CompileDuration(const Node& node, Reader& reader) {
  if (node.IsNull()) return std::nullopt;
  const auto duration = ParseDuration(node.text);
  if (!duration) reader.Error(node, Cat(node.key, " must be a duration such as 90s, 15m or 2d"));
  return duration;
}

Health CompileState(const Node& rule, Reader& reader) {
  const auto state = ParseHealth(rule["state"].text);
  if (!state) {
    reader.Error(rule["state"].IsNull() ? rule : rule["state"],
                 "a rule's state must be healthy, progressing, suspended, degraded or unknown");
  }
  return state.value_or(Health::kUnknown);
}

std::string CompileReasonName(const Node& rule, Reader& reader) {
  static const RE2 kWord("[A-Za-z][A-Za-z0-9_]{0,63}");
  const Node& reason = rule["reason"];
  if (!RE2::FullMatch(reason.text, kWord)) {
    reader.Error(reason.IsNull() ? rule : reason,
                 "a rule's reason must be one word, such as BackupOverdue");
  }
  for (const Reason& ours : {kNotReported, kSourceStale, kObjectRefused}) {
    const bool as_meant =
        ours.name == kNotReported.name && ParseHealth(rule["state"].text) == ours.state;
    if (reason.text == ours.name && !as_meant) {
      reader.Error(reason, Cat("the reason ", ours.name, " is reserved: alerts treat it apart"));
    }
  }
  return reason.text;
}

Reason::Role CompileRole(const Node& rule, const Reason& reason, Reader& reader) {
  const auto marked = [&](const char* key, Health state) {
    if (reader.Bool(rule[key]) != true) return false;
    if (reason.state != state) reader.Warn(rule[key], Cat(key, " is for a ", Name(state), " rule"));
    return reason.state == state;
  };
  if (marked("final", Health::kDegraded)) return Reason::Role::kFinal;
  if (marked("partWay", Health::kSuspended)) return Reason::Role::kPartWay;
  if (marked("heartbeat", Health::kUnknown)) return Reason::Role::kSilence;
  return reason.name == kNotReported.name ? Reason::Role::kAllClear : Reason::Role::kPlain;
}

}  // namespace

Duration CompileDeadline(const Node& node, Reader& reader) {
  if (SameIgnoringCase(node.text, "none")) return kNoDeadline;
  return CompileDuration(node, reader).value_or(kNoDeadline);
}

HealthRules::HealthRules(const Node& node, Reader& reader, const Strings& hidden, Dialect dialect)
    : dialect_(dialect) {
  if (node.IsNull()) return;
  if (!node.IsList() || node.children.empty()) {
    reader.Error(node, "health must be a list of one or more rules");
    rules_.push_back({.test = Rule::Test::kInvalid, .reason = kInvalidRule});
    return;
  }
  for (const Node& item : node.children) {
    const size_t errors = reader.errors();
    Rule rule = CompileRule(item, reader, hidden);
    rules_.push_back(reader.errors() == errors
                         ? std::move(rule)
                         : Rule{.test = Rule::Test::kInvalid, .reason = kInvalidRule});
  }
  ShareSeverities(node, reader);
}

bool HealthRules::JudgesRuns() const {
  return std::ranges::any_of(rules_, [](const Rule& rule) { return rule.expressions.finished; });
}

// A reason has one severity, which any of its rules may state.
void HealthRules::ShareSeverities(const Node& list, Reader& reader) {
  struct OfReason {
    std::optional<Severity> stated;
    Severity by_default = Severity::kInfo;  // as long as all its rules are for failed runs
  };
  std::map<std::string_view, OfReason> reasons;
  for (size_t i = 0; i < rules_.size(); ++i) {
    const Rule& rule = rules_[i];
    if (rule.reason.state != Health::kDegraded) continue;
    OfReason& shared = reasons[rule.reason.name];
    if (!rule.expressions.finished) shared.by_default = Severity::kWarning;
    if (!rule.stated_severity) continue;
    if (shared.stated && shared.stated != rule.stated_severity) {
      reader.Error(list.children[i]["severity"],
                   Cat("an earlier rule gives the reason ", rule.reason.name, " the severity ",
                       Name(*shared.stated), "; give this rule a reason of its own"));
    }
    shared.stated = std::min(shared.stated.value_or(Severity::kInfo), *rule.stated_severity);
  }
  for (Rule& rule : rules_) {
    if (rule.reason.state != Health::kDegraded) continue;
    const OfReason& shared = reasons[rule.reason.name];
    rule.reason.severity = shared.stated.value_or(shared.by_default);
    worst_ = std::min(worst_, rule.reason.severity);
  }
}

HealthRules::Rule HealthRules::CompileRule(const Node& node, Reader& reader,
                                           const Strings& hidden) {
  Rule rule;
  static const Strings kKeys = NamesOf(RuleKeys());
  if (!reader.Map(node, "a health rule", kKeys)) return rule;
  rule.path = Path::Compile(node["path"], reader, hidden);
  rule.place = Join(rule.path.segments(), ".");
  CompileTest(node, rule, reader);
  rule.expressions = RuleExpressions::Compile(node, dialect_ == Dialect::kFlux, reader, hidden);
  rule.of_catalog = dialect_ == Dialect::kCatalog;
  if (rule.of_catalog && rule.expressions.message) {
    Strings& phrases = rule.expressions.phrases.emplace();
    if (rule.expressions.when) phrases = rule.expressions.when->Literals();
    for (const Expected& value : rule.values) phrases.push_back(value.text());
  }
  rule.held_for = CompileDuration(node["heldFor"], reader);
  rule.was_healthy = reader.Bool(node["wasHealthy"]).value_or(false);
  if (rule.was_healthy && node["heldFor"].IsNull())
    reader.Error(node["wasHealthy"], "wasHealthy is for a rule with heldFor");
  rule.hold_key = rule.place + node["when"].text;
  if (rule.test == Rule::Test::kPhase) rule.hold_key += yaml::ToJson(node["phase"]);
  rule.reason.state = CompileState(node, reader);
  rule.reason.name = Keep(CompileReasonName(node, reader));
  if (!node["deadline"].IsNull()) rule.reason.deadline = CompileDeadline(node["deadline"], reader);
  if (rule.reason.deadline && rule.reason.state != Health::kProgressing) {
    reader.Warn(node["deadline"],
                "only a progressing rule has a deadline; heldFor delays any rule");
  }
  if (const Node& severity = node["severity"]; !severity.IsNull()) {
    rule.stated_severity = kSeverities[reader.Choice(severity, SeverityNames()).value_or(0)];
    if (rule.reason.state != Health::kDegraded)
      reader.Warn(severity, "severity is for a degraded rule");
  }
  rule.reason.role = CompileRole(node, rule.reason, reader);
  // An operator may never observe an edit to an object that is failing or suspended, so such rules
  // must not wait for it.
  rule.whatever_the_generation =
      (rule.reason.state == Health::kDegraded || rule.reason.state == Health::kSuspended) &&
      (dialect_ == Dialect::kOwn ||
       (dialect_ == Dialect::kCatalog &&
        (rule.expressions.after || rule.reason.state == Health::kSuspended)));
  const bool fault = rule.reason.state == Health::kDegraded;
  const bool timed = rule.held_for || !node["after"].IsNull() || !node["since"].IsNull();
  if (rule.expressions.finished && (timed || !(fault || rule.reason.state == Health::kHealthy))) {
    reader.Error(node["finished"],
                 "finished is for a degraded or healthy rule with no after, since or heldFor");
  }
  if (fault && !timed && !rule.expressions.finished) rule.signs = SignsOfFailure(node["when"].text);
  Describe(rule, reader.Text(node["message"]));
  return rule;
}

void HealthRules::CompileTest(const Node& node, Rule& rule, Reader& reader) {
  int tests = 0;
  bool has_path = false;
  for (const Node& child : node.children) {
    has_path |= child.key == "path";
    if (child.key == "phase") {
      rule.test = Rule::Test::kPhase;
      for (const std::string& value :
           child.IsList() ? reader.Texts(child) : Strings{reader.Text(child)}) {
        rule.values.emplace_back(value);
      }
    } else if (child.key == "equals") {
      rule.test = Rule::Test::kOneOf;
      rule.values.emplace_back(reader.Text(child));
    } else if (child.key == "oneOf") {
      rule.test = Rule::Test::kOneOf;
      for (const std::string& value : reader.Texts(child)) rule.values.emplace_back(value);
    } else if (child.key == "missing") {
      rule.test = reader.Bool(child) == true ? Rule::Test::kMissing : Rule::Test::kPresent;
    } else if (child.key == "olderThan") {
      rule.test = Rule::Test::kOlderThan;
      rule.older_than = CompileDuration(child, reader).value_or(0s);
    } else {
      continue;
    }
    ++tests;
    if (child.IsNull() || (child.IsList() && child.children.empty())) {
      reader.Error(child, Cat(child.key, " has no value"));
    }
  }
  if (!node["phase"].IsNull()) {
    if (has_path || tests > 1) reader.Error(node, "a rule with a phase has no path to test");
  } else if (has_path && tests != 1) {
    reader.Error(node, "a rule with a path needs one of equals, oneOf, missing and olderThan");
  } else if (tests > 0 && rule.test != Rule::Test::kPhase && node["path"].children.empty()) {
    reader.Error(node, "the rule has no path to test");
  }
}

void HealthRules::Describe(Rule& rule, const std::string& message) {
  Strings values;
  for (const Expected& value : rule.values) values.push_back(value.text());
  std::string when = "No earlier rule holds";
  std::string seen = when;
  switch (rule.test) {
    case Rule::Test::kInvalid:
    case Rule::Test::kAlways:
      break;
    case Rule::Test::kPhase:
      when = Cat("The phase is ", Join(values, " or "));
      seen = "The phase is {detail}";
      break;
    case Rule::Test::kOneOf:
      when = Cat(rule.place, " is ", Join(values, " or "));
      seen = Cat(rule.place, " is {detail}");
      break;
    case Rule::Test::kMissing:
      when = seen = Cat(rule.place, " is missing");
      break;
    case Rule::Test::kPresent:
      when = seen = Cat(rule.place, " is set");
      break;
    case Rule::Test::kOlderThan:
      when = Cat(rule.place, " is older than ", FormatDuration(rule.older_than));
      seen = Cat(rule.place, " is {age} old, limit ", FormatDuration(rule.older_than));
      break;
  }
  if (const std::string tests = rule.expressions.Describe(); !tests.empty()) {
    const bool alone = rule.test == Rule::Test::kAlways;
    when = alone ? tests : Cat(when, ", and ", tests);
    seen = alone ? tests : Cat(seen, ", and ", tests);
  }
  if (rule.held_for) {
    when += Cat(", for ", FormatDuration(*rule.held_for));
    if (rule.test != Rule::Test::kOlderThan && !rule.expressions.after) seen += ", for {age}";
  }
  if (rule.was_healthy) when += ", after it was healthy";
  rule.reason.when = Keep(when + ".");
  rule.reason.sentence = Keep(message.empty() ? seen + "." : message);
  if (rule.expressions.message) {
    rule.fallback = message.empty() ? rule.reason.when : message;
    rule.reason.sentence = "{detail}";
  }
}

}  // namespace vitals::declarative
