#include "collectors/expression/parser.h"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "base/limits.h"
#include "base/mistake.h"
#include "collectors/expression/lexer.h"

namespace vitals::expression {
namespace {

using Kind = Token::Kind;
using Op = Node::Op;

// The binary operators, from the lowest precedence to the highest.
constexpr std::array<std::array<std::string_view, 7>, 5> kBinary = {{
    {"||"},
    {"&&"},
    {"==", "!=", "<", "<=", ">", ">=", "in"},
    {"+", "-"},
    {"*", "/", "%"},
}};

// A recursive-descent parser. After the first mistake it skips to the end of the text, so every
// rule returns at once.
class Parser {
 public:
  explicit Parser(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  Compiled<NodePtr> Run() {
    NodePtr root = Expression();
    if (Peek().kind != Kind::kEnd) Unexpected("an operator");
    if (error_) return tl::unexpected(*error_);
    return root;
  }

 private:
  const Token& Peek() const { return tokens_[at_]; }
  const Token& Next() { return Peek().kind == Kind::kEnd ? Peek() : tokens_[at_++]; }
  bool Sees(std::string_view symbol) const {
    return Peek().kind == Kind::kSymbol && Peek().text == symbol;
  }
  bool Take(std::string_view symbol) {
    if (!Sees(symbol)) return false;
    ++at_;
    return true;
  }
  void Expect(std::string_view symbol) {
    if (!Take(symbol)) Unexpected(Quoted(symbol));
  }

  void Refuse(size_t offset, std::string message) {
    if (!error_) error_ = {offset, std::move(message)};
    at_ = tokens_.size() - 1;
  }
  void Unexpected(std::string_view wanted) {
    const Token& token = Peek();
    std::string found = token.kind == Kind::kEnd ? "the end" : Quoted(token.text);
    if (token.text == "and") found += "; did you mean \"&&\"?";
    if (token.text == "or") found += "; did you mean \"||\"?";
    Refuse(token.begin, Cat("expected ", wanted, ", but found ", found));
  }
  void CheckDepth(size_t depth) {
    if (depth <= limits::kExpressionDepth) return;
    Refuse(Peek().begin,
           Cat("nested deeper than the limit of ", limits::kExpressionDepth, " levels"));
  }

  static NodePtr Start(Op op, const Token& token) {
    auto node = std::make_unique<Node>();
    node->op = op;
    node->begin = node->anchor = token.begin;
    node->end = token.end;
    node->name = token.text;
    return node;
  }
  void Adopt(Node& parent, NodePtr child) {
    parent.begin = std::min(parent.begin, child->begin);
    parent.end = std::max(parent.end, child->end);
    parent.height = std::max(parent.height, child->height + 1);
    parent.children.push_back(std::move(child));
    CheckDepth(parent.height);
  }
  void Close(Node& node, std::string_view bracket) {
    node.end = Peek().end;
    Expect(bracket);
  }
  NodePtr Nested(NodePtr (Parser::*rule)()) {
    CheckDepth(++depth_);
    NodePtr node = (this->*rule)();
    --depth_;
    return node;
  }

  NodePtr Expression() { return Nested(&Parser::Choice); }

  NodePtr Choice() {
    NodePtr test = Binary(0);
    if (!Sees("?")) return test;
    NodePtr node = Start(Op::kChoice, Next());
    Adopt(*node, std::move(test));
    Adopt(*node, Binary(0));
    Expect(":");
    Adopt(*node, Expression());
    return node;
  }

  NodePtr Binary(size_t level) {
    if (level == kBinary.size()) return Unary();
    const Op op = level == 0 ? Op::kOr : level == 1 ? Op::kAnd : Op::kCall;
    const auto& symbols = kBinary[level];
    NodePtr left = Binary(level + 1);
    while (std::any_of(symbols.begin(), symbols.end(), [&](auto s) { return Sees(s); })) {
      const Token& symbol = Next();
      // A chain of && or || is one node, so that a long chain does not count as deep nesting.
      if (op == Op::kCall || left->op != op) {
        NodePtr node = Start(op, symbol);
        Adopt(*node, std::move(left));
        left = std::move(node);
      }
      Adopt(*left, Binary(level + 1));
    }
    return left;
  }

  NodePtr Unary() {
    if (!Sees("!") && !Sees("-")) return Suffixes(Primary());
    const Token& symbol = Next();
    // The smallest int has no positive counterpart to negate.
    if (symbol.text == "-" && Peek().kind == Kind::kInt) {
      NodePtr number = Integer(/*negative=*/true);
      number->begin = symbol.begin;
      return Suffixes(std::move(number));
    }
    NodePtr node = Start(Op::kCall, symbol);
    Adopt(*node, Nested(&Parser::Unary));
    return node;
  }

  NodePtr Suffixes(NodePtr operand) {
    while (Sees(".") || Sees("[")) {
      operand = Sees(".") ? Member(std::move(operand)) : Index(std::move(operand));
    }
    return operand;
  }

  NodePtr Member(NodePtr operand) {
    Next();
    const bool optional = Take("?");
    if (Peek().kind != Kind::kName && Peek().kind != Kind::kQuotedName) Unexpected("a field name");
    const Token& name = Next();
    NodePtr node = Start(Op::kSelect, name);
    Adopt(*node, std::move(operand));
    if (!optional && name.kind == Kind::kName && Take("(")) {
      node->method = true;
      return Call(std::move(node));
    }
    node->dotted = true;
    node->optional = optional;
    Adopt(*node, Text(name));
    return node;
  }

  NodePtr Index(NodePtr operand) {
    NodePtr node = Start(Op::kSelect, Next());
    node->optional = Take("?");
    Adopt(*node, std::move(operand));
    Adopt(*node, Expression());
    Close(*node, "]");
    return node;
  }

  NodePtr Call(NodePtr node) {
    node->op = Op::kCall;
    if (!Sees(")")) {
      do {
        Adopt(*node, Expression());
      } while (Take(","));
    }
    Close(*node, ")");
    return node;
  }

  NodePtr Primary() {
    switch (Peek().kind) {
      case Kind::kInt:
        return Integer(/*negative=*/false);
      case Kind::kUint:
        return Constant(Value::Uint(Peek().magnitude));
      case Kind::kDouble:
        return Constant(Value::Double(Peek().real));
      case Kind::kString:
        return Text(Next());
      case Kind::kName:
        return Name();
      default:
        break;
    }
    if (Sees("[")) return Collection(Op::kList, "]");
    if (Sees("{")) return Collection(Op::kMap, "}");
    const size_t begin = Peek().begin;
    if (!Take("(")) {
      Unexpected("a value");
      return Constant({});
    }
    NodePtr inner = Expression();
    inner->begin = begin;
    Close(*inner, ")");
    return inner;
  }

  NodePtr Constant(const Value& value) {
    NodePtr node = Start(Op::kConstant, Next());
    node->constant = value;
    return node;
  }

  static NodePtr Text(const Token& token) {
    NodePtr node = Start(Op::kConstant, token);
    node->constant = Value::String(node->name);
    return node;
  }

  NodePtr Integer(bool negative) {
    const uint64_t magnitude = Peek().magnitude;
    if (magnitude > uint64_t{std::numeric_limits<int64_t>::max()} + (negative ? 1 : 0)) {
      Refuse(Peek().begin, "the number is too large");
    }
    return Constant(Value::Int(static_cast<int64_t>(negative ? 0 - magnitude : magnitude)));
  }

  NodePtr Name() {
    const std::string& name = Peek().text;
    if (name == "true" || name == "false") return Constant(Value::Bool(name == "true"));
    if (name == "null") return Constant({});
    NodePtr node = Start(Op::kName, Next());
    return Take("(") ? Call(std::move(node)) : std::move(node);
  }

  NodePtr Collection(Op op, std::string_view bracket) {
    NodePtr node = Start(op, Next());
    while (!Sees(bracket)) {
      const bool omissible = Take("?");
      Adopt(*node, Expression());
      if (op == Op::kMap) {
        Expect(":");
        Adopt(*node, Expression());
      }
      node->children.back()->omissible = omissible;
      if (!Take(",")) break;
    }
    Close(*node, bracket);
    return node;
  }

  std::vector<Token> tokens_;
  size_t at_ = 0;
  size_t depth_ = 0;
  std::optional<CompileError> error_;
};

}  // namespace

Compiled<NodePtr> Parse(std::string_view source) {
  if (source.size() > limits::kExpressionBytes) {
    return tl::unexpected(
        CompileError{0, Cat("longer than the limit of ", limits::kExpressionBytes >> 10, " KiB")});
  }
  if (const auto bad = FindBadUtf8(source)) return tl::unexpected(CompileError{*bad, "not UTF-8"});
  auto tokens = Tokenize(source);
  if (!tokens) return tl::unexpected(tokens.error());
  return Parser(std::move(*tokens)).Run();
}

}  // namespace vitals::expression
