#include "collectors/expression/program.h"

#include <algorithm>

#include "collectors/expression/interpreter.h"
#include "collectors/expression/lexer.h"
#include "collectors/expression/parser.h"
#include "collectors/expression/utf8.h"

namespace vitals::expression {
namespace {

tl::unexpected<CompileError> Located(CompileError error, std::string_view source) {
  const std::string_view before = source.substr(0, error.offset);
  error.line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
  error.column = 1 + static_cast<int>(CountCharacters(before.substr(before.rfind('\n') + 1)));
  return tl::unexpected(std::move(error));
}

void FindKeys(const Node& node, std::vector<std::pair<std::string_view, size_t>>& keys) {
  for (const NodePtr& child : node.children) FindKeys(*child, keys);
  if (node.op == Node::Op::kSelect && node[1].op == Node::Op::kConstant &&
      node[1].constant.type() == Type::kString) {
    keys.emplace_back(node[1].constant.text(), node[1].begin);
  }
}

}  // namespace

struct Program::Parts {
  std::string source;
  NodePtr root;
  size_t variables = 0;
  std::pmr::monotonic_buffer_resource constants{sizeof(Value)};
};

Compiled<Program> Program::Compile(std::string_view source, const Environment& environment) {
  auto root = Parse(source);
  if (!root) return Located(root.error(), source);
  auto parts = std::make_shared<Parts>();
  parts->source = source;
  parts->root = std::move(*root);
  parts->variables = environment.variables.size();
  if (auto error = Check(*parts->root, source, environment, parts->constants)) {
    return Located(std::move(*error), source);
  }
  Program program;
  program.parts_ = std::move(parts);
  return program;
}

const std::string& Program::source() const { return parts_->source; }

std::vector<std::pair<std::string_view, size_t>> Program::Keys() const {
  std::vector<std::pair<std::string_view, size_t>> keys;
  FindKeys(*parts_->root, keys);
  return keys;
}

Strings Program::Literals() const {
  Strings texts;
  for (Token& token : Tokenize(source()).value_or(std::vector<Token>())) {
    if (token.kind == Token::Kind::kString) texts.push_back(std::move(token.text));
  }
  return texts;
}

std::string Program::Describe(const Value& error) const {
  return expression::Describe(error.fault(), source());
}

std::string_view Program::FieldAtFault(const Value& error) const {
  const Node* node = error.fault().at;
  for (; node != nullptr && node->op == Node::Op::kSelect; node = &(*node)[0]) {
    if (node->dotted && (*node)[0].op == Node::Op::kObject) return node->name;
  }
  if (node == nullptr) return {};
  if (node->op == Node::Op::kObjectField) return node->name;
  const bool condition = node->op == Node::Op::kCall && !node->method && node->name == "condition";
  return condition ? "status" : "";
}

Value Program::Error(const char* cause) const { return Value::Error({cause, parts_->root.get()}); }

Value Program::WrongType(const char* cause, const Value& result) const {
  return Value::Error({cause, parts_->root.get(), 1, {result.type()}});
}

Value Evaluator::Evaluate(const Program& program, std::span<const Value> variables) {
  if (variables.size() < program.parts_->variables) return Value::Error("lacks a variable");
  return Interpreter(context_).Run(*program.parts_->root, variables);
}

Result<Value> Evaluator::Run(const Program& program, std::span<const Value> variables) {
  const Value value = Evaluate(program, variables);
  if (value.failed()) return Fail(program.Describe(value));
  return value;
}

}  // namespace vitals::expression
