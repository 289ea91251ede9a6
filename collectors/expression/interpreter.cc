#include "collectors/expression/interpreter.h"

#include "collectors/expression/containers.h"
#include "collectors/expression/function.h"

namespace vitals::expression {

using Op = Node::Op;

Value Interpreter::Run(const Node& root, std::span<const Value> variables) {
  for (size_t i = 0; i < variables.size(); ++i) slots_.at(i) = &variables[i];
  context_.Spend(1);
  Value value = Evaluate(root);
  if (context_.exhausted()) {
    value = context_.Exhaustion();
    value.Locate(root);
  }
  return value;
}

Value Interpreter::Evaluate(const Node& node) {
  if (node.op == Op::kConstant) return node.constant;
  Value value = context_.Spend(node.children.size() + 1) ? Dispatch(node) : context_.Exhaustion();
  value.Locate(node);
  return value;
}

Value Interpreter::Dispatch(const Node& node) {
  switch (node.op) {
    case Op::kVariable:
      return *slots_[node.slot];
    case Op::kObject:
      return context_.object() ? Value::Of(context_.object()) : Value::Map(nullptr, 0);
    case Op::kObjectField:
      return ObjectField(node);
    case Op::kSelect:
      return Selection(node);
    case Op::kHas: {
      const Value found = Evaluate(node[0]);
      return found.failed() ? found : Value::Bool(found.has_value());
    }
    case Op::kCall:
      return Invoke(node);
    case Op::kList:
      return MakeList(node);
    case Op::kMap:
      return MakeMap(node);
    case Op::kAnd:
    case Op::kOr:
      return Logic(node, node.op == Op::kOr);
    case Op::kChoice: {
      const Value test = Test(node[0]);
      return test.failed() ? test : Evaluate(node[test.boolean() ? 1 : 2]);
    }
    case Op::kBind:
      // A bound value that is an error fails the expression only where it is used.
      return WithBound(node, Evaluate(node[0]));
    case Op::kOptMap:
    case Op::kOptFlatMap:
    case Op::kOrOptional:
    case Op::kOrValue:
      return OnOptional(node);
    case Op::kUnknown:
      return Value::Error(node.name.c_str());
    default:
      return Loop(node);
  }
}

Value Interpreter::Test(const Node& node) {
  Value value = Evaluate(node);
  if (!value.Is(Type::kBool | Type::kError)) {
    value = Value::Error({"must be a bool, but is", &node, 1, {value.type()}});
  }
  return value;
}

Value Interpreter::ObjectField(const Node& node) {
  const Field field = context_.object()[node.name];
  context_.Spend(context_.object().StoredSize() / 8);
  return field ? Value::Of(field) : node.constant;
}

Value Interpreter::Selection(const Node& node) {
  const Value container = Evaluate(node[0]);
  if (container.failed()) return container;
  const Value key = Evaluate(node[1]);
  if (key.failed()) return key;
  return Select(container, key, node.optional ? Access::kOptional : Access::kRequired, context_);
}

Value Interpreter::Invoke(const Node& node) {
  std::array<Value, Function::kMostParameters> arguments;
  const size_t count = node.children.size();
  for (size_t i = 0; i < count; ++i) {
    arguments[i] = Evaluate(node[i]);
    if (arguments[i].failed()) return arguments[i];
  }
  const Call call{{arguments.data(), count}, context_, node.pattern.get()};
  for (const Function* function : node.overloads) {
    size_t fitting = 0;
    while (fitting < count && arguments[fitting].Is(function->parameters[fitting])) ++fitting;
    if (fitting == count) return function->run(call);
  }
  return call.Mismatch();
}

Value Interpreter::Logic(const Node& node, bool decisive) {
  Value result = Value::Bool(!decisive);
  for (const NodePtr& child : node.children) {
    const Value value = Test(*child);
    if (!value.failed() && value.boolean() == decisive) return value;
    if (!result.failed()) result = value;
  }
  return result;
}

Value Interpreter::MakeList(const Node& node) {
  ListBuilder list(node.children.size(), context_);
  for (const NodePtr& child : node.children) {
    const Value item = Evaluate(*child);
    if (item.failed()) return item;
    if (child->omissible && item.type() != Type::kOptional) return Value::Mismatch({&item, 1});
    if (!child->omissible) list.Add(item);
    if (child->omissible && item.has_value()) list.Add(item.Unwrapped());
  }
  return list.Finish();
}

Value Interpreter::MakeMap(const Node& node) {
  MapBuilder map(node.children.size() / 2, context_);
  for (size_t i = 0; i < node.children.size(); i += 2) {
    const Value key = Evaluate(node[i]);
    Value value = key.failed() ? key : Evaluate(node[i + 1]);
    if (value.failed()) return value;
    if (node[i + 1].omissible) {
      if (value.type() != Type::kOptional) return Value::Mismatch({&value, 1});
      if (!value.has_value()) continue;
      value = value.Unwrapped();
    }
    if (const Value added = map.Add(key, value); added.failed()) return added;
  }
  return map.Finish();
}

Value Interpreter::WithBound(const Node& node, const Value& value) {
  slots_[node.slot] = &value;
  return Evaluate(node[1]);
}

Value Interpreter::OnOptional(const Node& node) {
  const auto as_optional = [](const Value& value) {
    return value.Is(Type::kOptional | Type::kError) ? value : Value::Mismatch({&value, 1});
  };
  const Value optional = as_optional(Evaluate(node[0]));
  if (optional.failed()) return optional;
  if (node.op == Op::kOrValue) {
    return optional.has_value() ? optional.Unwrapped() : Evaluate(node[1]);
  }
  if (node.op == Op::kOrOptional) {
    return optional.has_value() ? optional : as_optional(Evaluate(node[1]));
  }
  if (!optional.has_value()) return optional;
  const Value mapped = WithBound(node, optional.Unwrapped());
  return node.op == Op::kOptMap ? Value::Some(mapped) : as_optional(mapped);
}

std::string Excerpt(std::string_view source, const Node& node) {
  const std::string text = CollapseSpace(source.substr(node.begin, node.end - node.begin));
  return Cat("`", Printable(Shorten(text, 80)), "`");
}

std::string Describe(const Fault& fault, std::string_view source) {
  Strings types;
  for (size_t i = 0; i < fault.operand_count; ++i) types.emplace_back(NameOf(fault.operands.at(i)));
  return Cat(fault.at != nullptr ? Excerpt(source, *fault.at) : "the expression", " ", fault.cause,
             types.empty() ? "" : " ", Join(types, " and "));
}

}  // namespace vitals::expression
