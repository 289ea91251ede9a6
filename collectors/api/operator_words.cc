#include "collectors/api/operator_words.h"

#include <re2/re2.h>

#include "collectors/api/conditions.h"
#include "collectors/api/plain_text.h"

namespace vitals {
namespace {

std::string_view OneWord(std::string_view text) { return IsPlainWord(text) ? text : ""; }

// How likely a condition is to tell what is wrong; 0 for not at all.
int Weight(const Condition& condition, std::string_view evidence) {
  static const RE2 kBadIfFalse(
      "(?i)ready|available|healthy|synced|succeeded|accepted|programmed|resolved|reconciled");
  if (condition.reason.empty() && condition.fields["message"].TextOr().empty()) return 0;
  if (evidence.find(Describe(condition).detail) != std::string_view::npos) return 4;
  const re2::StringPiece type(condition.type.data(), condition.type.size());
  const bool holds = condition.status == Condition::Status::kTrue;
  if (IsBadIfTrue(condition.type)) return holds ? 3 : 0;
  if (holds || !RE2::PartialMatch(type, kBadIfFalse)) return 0;
  return SameIgnoringCase(condition.type, "Ready") ? 2 : 1;
}

std::string_view FirstText(const Field& map, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const std::string_view text = map[key].TextOr(); !text.empty()) return text;
  }
  return {};
}

}  // namespace

bool IsBadIfTrue(std::string_view type) {
  static const RE2 kBad("(?i)stalled|degraded|fail|error|invalid");
  return RE2::PartialMatch({type.data(), type.size()}, kBad);
}

OperatorWords ReadOperatorWords(const Field& object, std::string_view evidence, WallTime horizon) {
  const Field status = object.Quiet()["status"];
  OperatorWords words{
      OneWord(FirstText(status, {"reason", "failureReason"})),
      FirstText(status, {"failureMessage", "errorMessage", "error", "failureReason", "message"})};
  int best = 0;
  const auto weigh = [&](const Field& list) {
    for (const Condition& condition : CurrentConditions(list, horizon)) {
      const int weight = Weight(condition, evidence);
      if (weight <= best) continue;
      best = weight;
      words = {OneWord(condition.reason), condition.fields["message"].TextOr(words.message)};
    }
  };
  weigh(status["conditions"]);
  for (const char* key : {"parents", "ancestors", "listeners"}) {
    for (Field::Cursor part(status[key]); part.Next();) weigh(part.value()["conditions"]);
  }
  return words;
}

}  // namespace vitals
