#include "collectors/declarative/expression_metric.h"

#include "collectors/expression/containers.h"
#include "collectors/expression/print.h"

namespace vitals::declarative {
namespace {

using expression::Program;
using expression::Type;
using expression::Value;

std::optional<double> SampleValue(const Value& value) {
  if (value.Is(expression::kNumber)) return value.ToDouble();
  if (value.Is(Type::kBool)) return value.boolean() ? 1 : 0;
  if (value.Is(Type::kString)) return ParseValue(value.text());
  if (value.Is(Type::kQuantity)) return value.quantity().ToDouble();
  if (value.Is(Type::kDuration)) return absl::ToDoubleSeconds(value.duration());
  if (!value.Is(Type::kTimestamp)) return std::nullopt;
  return absl::ToDoubleSeconds(value.timestamp() - absl::UnixEpoch());
}

// Evaluates one block on one object.
class Run {
 public:
  Run(const ExpressionBlock& block, const Field& object, WallTime horizon, LabelStack& stack,
      const std::function<bool(double)>& take)
      : block_(block), object_(object), evaluator_(object, {horizon}), stack_(stack), take_(take) {}

  ExpressionBlock::Outcome All() {
    if (!block_.for_each) {
      One({});
    } else if (const auto range = Evaluate(*block_.for_each, {})) {
      Each(*block_.for_each, *range);
    }
    return {std::move(complaint_), evaluator_.exhausted()};
  }

 private:
  void Each(const Program& program, const Value& range) {
    if (!range.Is(Type::kList | Type::kMap)) {
      return Complain(program, program.WrongType("must be a list or a map, but is", range));
    }
    for (expression::Walk walk(range); walk.Next();) {
      if (!One(std::array{walk.value(), walk.key()})) return;
    }
  }

  // Returns whether to go on.
  bool One(std::span<const Value> variables) {
    const auto value = Evaluate(block_.value, variables);
    if (!value) return !evaluator_.exhausted();
    const auto number = value->Is(Type::kString) && !evaluator_.SpendOn(value->text())
                            ? std::nullopt
                            : SampleValue(*value);
    if (!number) {
      Complain(block_.value, block_.value.Error("does not convert to a number"));
      return !evaluator_.exhausted();
    }
    const size_t outer = stack_.size();
    for (const auto& [name, program] : block_.labels) {
      if (const auto label = Evaluate(program, variables)) PushLabel(name, program, *label);
    }
    const bool more = !evaluator_.exhausted() && take_(*number);
    stack_.PopTo(outer);
    return more;
  }

  void PushLabel(const std::string& name, const Program& program, const Value& value) {
    if (value.Is(Type::kString)) return stack_.Push(name, value.text());
    if (auto text = ToText(value)) return stack_.PushOwned(name, std::move(*text));
    Complain(program, program.WrongType("cannot be a label, as it is a", value));
  }

  // Returns nothing if the result is absent or an error.
  std::optional<Value> Evaluate(const Program& program, std::span<const Value> variables) {
    Value value = evaluator_.Evaluate(program, variables);
    if (value.failed()) Complain(program, value);
    return value.failed() || IsAbsent(value) ? std::nullopt : std::optional(value);
  }

  void Complain(const Program& program, const Value& error) {
    if (evaluator_.exhausted()) {
      complaint_ = program.Describe(evaluator_.Exhaustion());
    } else if (complaint_.empty() && !AwaitsStatus(program, error, object_)) {
      complaint_ = program.Describe(error);
    }
  }

  const ExpressionBlock& block_;
  const Field& object_;
  expression::Evaluator evaluator_;
  LabelStack& stack_;
  const std::function<bool(double)>& take_;
  std::string complaint_;
};

}  // namespace

std::optional<ExpressionBlock> ExpressionBlock::Compile(const yaml::Node& block, Reader& reader,
                                                        const Strings& hidden) {
  auto for_each = CompileExpression(
      block["forEach"], {.result = Type::kList | Type::kMap | Type::kOptional}, reader, hidden);
  expression::Environment environment{.result = kSampleTypes};
  if (!block["forEach"].IsNull()) environment.variables = {"item", "key"};
  if (block["value"].IsNull()) reader.Error(block, "the expression has no value; \"1\" counts");
  auto value = CompileExpression(block["value"], environment, reader, hidden);

  std::map<std::string, Program> labels;
  environment.result = kSampleTypes | Type::kType;
  for (const yaml::Node& label : reader.Members(block["labels"])) {
    auto program = CompileExpression(label, environment, reader, hidden);
    const std::string name = CompileOverridable(label, reader);
    if (program && !name.empty()) labels.insert_or_assign(name, std::move(*program));
  }
  if (!value) return std::nullopt;
  return ExpressionBlock{std::move(*value), std::move(for_each), std::move(labels)};
}

ExpressionBlock::Outcome ExpressionBlock::Sample(const Field& object, WallTime horizon,
                                                 LabelStack& stack,
                                                 const std::function<bool(double)>& take) const {
  return Run(*this, object, horizon, stack, take).All();
}

}  // namespace vitals::declarative
