#include "collectors/api/conditions.h"

#include "collectors/api/trace.h"
#include "collectors/expression/containers.h"
#include "collectors/expression/function.h"

namespace vitals::expression {
namespace {

using enum Type;
using enum Style;

// Timestamps are slow to parse, and are needed only where a type is listed twice.
constexpr size_t kStepsPerDatedPair = 50;

// Finds the current condition of a type. Unlike FindCondition(), it spends steps, and also takes a
// list that filter() made of the object's conditions.
Value Current(Value list, std::string_view type, Context& context) {
  if (list.Is(kOptional)) list = list.has_value() ? list.Unwrapped() : Value();
  if (list.failed()) return list;
  if (list.Is(kNull)) return Value::Condition({}, "");
  if (!list.Is(kList | kMap)) return Value::Mismatch({&list, 1});
  const Trace::Pause pause;
  Field current;
  for (Walk walk(list); walk.Next() && context.Spend(1) && context.SpendOn(type);) {
    const Value item = walk.value();
    if (!item.Is(kMap)) {
      // A map with other members is no map of conditions. The usual slip is
      // `status.isTrue('Ready')`.
      if (list.Is(kMap)) return Value::Mismatch({&list, 1});
      continue;
    }
    if (!item.from_object()) return Value::Error("is given conditions that are not the object's");
    const Field& entry = item.field();
    context.Spend(entry.StoredSize() / 8);
    if (!SameIgnoringCase(entry["type"].TextOr(), type)) continue;
    if (!current || (context.Spend(kStepsPerDatedPair + current.StoredSize()) &&
                     Supersedes(Condition(entry), Condition(current), context.horizon()))) {
      current = entry;
    }
  }
  if (Trace* trace = pause.trace()) {
    if (current) trace->NoteMember(current, "status");
    if (!current && list.from_object()) trace->NoteAbsent(list.field(), Cat("type=", type));
  }
  if (!current) return Value::Condition({}, "");
  return Value::Condition(current, Name(ReadStatus(current["status"])));
}

Value CurrentOfCall(const Call& call) {
  if (call.size() == 2) return Current(call[0], call[1].text(), call.context);
  const Field& object = call.context.object();
  Value list = object ? Value::Of(object) : Value::None();
  for (const std::string_view key : {"status", "conditions"}) {
    list = Select(list, Value::String(key), Access::kOptional, call.context);
  }
  return Current(list, call[0].text(), call.context);
}

template <bool kWanted>
Value Is(const Call& call) {
  const Value condition = CurrentOfCall(call);
  if (condition.failed()) return condition;
  return Value::Bool(condition.condition_status() == (kWanted ? "True" : "False"));
}

constexpr Types kConditions = kList | kMap | kOptional | kNull;

constexpr Function kConditionFunctions[] = {
    {"condition", kGlobal, {kString}, kMap, CurrentOfCall, Trait::kReadsObject},
    {"isTrue", kGlobal, {kString}, kBool, Is<true>, Trait::kReadsObject},
    {"isFalse", kGlobal, {kString}, kBool, Is<false>, Trait::kReadsObject},
    {"condition", kMethod, {kConditions, kString}, kMap, CurrentOfCall, Trait::kTakesConditions},
    {"isTrue", kMethod, {kConditions, kString}, kBool, Is<true>, Trait::kTakesConditions},
    {"isFalse", kMethod, {kConditions, kString}, kBool, Is<false>, Trait::kTakesConditions},
};

}  // namespace

std::span<const Function> ConditionFunctions() { return kConditionFunctions; }

}  // namespace vitals::expression
