#include "collectors/declarative/rule_expressions.h"

#include <re2/re2.h>

#include <algorithm>

#include "collectors/api/allowance.h"
#include "collectors/api/operator_words.h"

namespace vitals::declarative {
namespace {

using expression::Evaluator;
using expression::Program;
using expression::Type;
using expression::Value;

constexpr size_t kLongestQuotation = 200;

// Returns a timestamp, null or an error.
Value EvaluateTime(const Program& program, Evaluator& evaluator) {
  Value value = evaluator.Evaluate(program);
  if (IsAbsent(value)) return {};
  if (value.Is(Type::kTimestamp | Type::kError)) return value;
  if (!value.Is(Type::kString)) return program.WrongType("must be a time, but is", value);
  const auto time = ParseTime(value.text());
  if (!time) return program.Error("is text that is not an RFC 3339 time");
  return Value::Timestamp(absl::UnixEpoch() + absl::Seconds(UnixSeconds(*time)));
}

std::optional<WallTime> TimeOf(const Value& value) {
  if (!value.Is(Type::kTimestamp)) return std::nullopt;
  return FromUnixSeconds(absl::ToDoubleSeconds(value.timestamp() - absl::UnixEpoch()));
}

std::string Quotation(const Program& program) {
  return Shorten(CollapseSpace(program.source()), kLongestQuotation);
}

}  // namespace

std::vector<SignOfFailure> SignsOfFailure(const std::string& when) {
  static const RE2 kTest(R"((?:^|[^!.\w])is(True|False)\(['"]([^'"]+)['"]\))");
  std::vector<SignOfFailure> signs;
  std::string status;
  std::string type;
  for (re2::StringPiece rest(when); RE2::FindAndConsume(&rest, kTest, &status, &type);) {
    const bool if_true = status == "True";
    if (if_true != IsBadIfTrue(type)) continue;
    signs.push_back({type, if_true ? Condition::Status::kTrue : Condition::Status::kFalse});
  }
  return signs;
}

std::optional<WallTime> StartOfFailure(const std::vector<SignOfFailure>& signs, const Field& object,
                                       WallTime horizon) {
  std::optional<WallTime> start;
  for (const SignOfFailure& sign : signs) {
    const Field conditions = object["status"]["conditions"];
    if (!Allowance::Spend(conditions.StoredSize())) break;
    const auto condition = FindCondition(conditions, sign.type, horizon);
    if (condition && condition->status == sign.status) start = std::max(start, condition->since);
  }
  return start;
}

RuleExpressions RuleExpressions::Compile(const yaml::Node& rule, bool any_field, Reader& reader,
                                         const Strings& hidden) {
  for (const yaml::Node& child : rule.children) {
    // Ignoring an empty `when` or `after` would make a rule that always holds.
    if (child.IsNull() && (child.key == "when" || child.key == "after")) {
      reader.Error(child, Cat(child.key, " has no value"));
    }
  }
  const auto compile = [&](std::string_view key, expression::Types result) {
    return CompileExpression(rule[key], {.any_field = any_field, .result = result}, reader, hidden);
  };
  const expression::Types time = Type::kTimestamp | Type::kString | Type::kOptional;
  const bool finished = !rule["finished"].IsNull();
  return {compile("when", Type::kBool), compile("after", time),
          compile(finished ? "finished" : "since", time),
          compile("messageExpression", Type::kString | Type::kOptional), finished};
}

std::string RuleExpressions::Describe() const {
  Strings tests;
  if (when) tests.push_back(Cat(Quotation(*when), " holds"));
  if (after) tests.push_back(Cat(Quotation(*after), " has passed"));
  return Join(tests, ", and ");
}

RuleExpressions::Outcome RuleExpressions::Evaluate(const Field& object,
                                                   const expression::Options& options) const {
  Evaluator evaluator(object, options);
  const auto failed = [&](const Program& program, const Value& error) {
    return Outcome{.holds = false,
                   .failure = program.Describe(error),
                   .awaits_status = AwaitsStatus(program, error, object),
                   .past_limit = evaluator.exhausted()};
  };
  Outcome outcome;
  if (when) {
    const Value test =
        when->Require(Type::kBool, "must be a bool, but is", evaluator.Evaluate(*when));
    if (test.failed()) return failed(*when, test);
    if (!test.boolean()) return {.holds = false};
  }
  if (after) {
    const Value time = EvaluateTime(*after, evaluator);
    if (time.failed()) return failed(*after, time);
    outcome.from = TimeOf(time);
    if (!outcome.from) return {.holds = false};
  }
  if (since) {
    // Many operators leave some of their dates out.
    const Value time = EvaluateTime(*since, evaluator);
    if (time.failed() && !time.missing()) outcome.complaint = since->Describe(time);
    outcome.since = TimeOf(time);
  }
  if (message) {
    Evaluator of_message(phrases ? object.Plain(*phrases) : object, options);
    Value text = of_message.Evaluate(*message);
    if (IsAbsent(text)) return outcome;
    text = message->Require(Type::kString, "must be a string, but is", text);
    if (text.failed()) {
      outcome.complaint = message->Describe(text);
    } else {
      outcome.message = Trim(text.text());
    }
  }
  return outcome;
}

}  // namespace vitals::declarative
