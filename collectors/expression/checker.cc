#include "collectors/expression/checker.h"

#include <algorithm>

#include "base/mistake.h"
#include "collectors/expression/function.h"
#include "collectors/expression/interpreter.h"
#include "collectors/expression/macros.h"
#include "collectors/expression/pattern.h"

namespace vitals::expression {
namespace {

using Op = Node::Op;

bool IsConstant(const NodePtr& node) { return node->op == Op::kConstant; }

std::optional<Type> TypeNamed(std::string_view name) {
  for (const Type type : {Type::kNull, Type::kBool, Type::kInt, Type::kUint, Type::kDouble,
                          Type::kString, Type::kList, Type::kMap, Type::kOptional, Type::kType}) {
    if (NameOf(type) == name) return type;
  }
  return std::nullopt;
}

bool Accepts(const Function& function, const Node& call) {
  if (!function.IsWritten(call.method) || function.arity() != call.children.size()) return false;
  for (size_t i = 0; i < call.children.size(); ++i) {
    if (!function.parameters.at(i).Overlaps(call[i].types)) return false;
  }
  return true;
}

// Why no function fits a call.
std::string Misfit(const Node& call) {
  if (call.name == "now") return "cannot be used: there is no clock; a rule's after names a time";
  Strings names = {"has", "cel.bind"};
  Strings usages;
  for (const Macro& macro : kMacros) {
    if (macro.name == call.name) return Cat("is written ", macro.usage);
    names.emplace_back(macro.name);
  }
  for (const Function* function : Functions()) {
    if (function->style != Style::kOperator) names.emplace_back(function->name);
    if (function->name == call.name) usages.push_back(function->Usage());
  }
  if (usages.empty()) {
    return Cat("calls the unknown function ", Quoted(call.name), Suggestion(call.name, names));
  }
  Strings given;
  for (const NodePtr& argument : call.children) given.push_back(argument->types.Spell());
  const std::string cause = Cat("cannot be applied to (", Join(given, ", "), ")");
  return Contains(names, call.name) ? Cat(cause, "; it is written ", Join(usages, " or ")) : cause;
}

// Whether a comparison has the same answer on every object, for the types of its operands alone.
// `status.?phase == 'Failed'` is the usual slip.
bool ComparesUnlike(const Node& call) {
  if (call.name == "in") return call[0].types == Type::kOptional;
  if (call.name != "==" && call.name != "!=") return false;
  const auto alike = [](const Node& a, const Node& b) {
    if (a.types == Type::kOptional) return b.types == a.types || b.op == Op::kVariable;
    return a.types.Overlaps(b.types) || (a.types.Overlaps(kNumber) && b.types.Overlaps(kNumber));
  };
  return !alike(call[0], call[1]) || !alike(call[1], call[0]);
}

// Makes `a.status.conditions` optional. Any other name that is missing stays an error, as it may
// be a slip.
void TolerateNoConditions(Node& receiver) {
  Node* node = &receiver;
  for (const std::string_view name : {"conditions", "status"}) {
    if (node->op != Op::kSelect || node->name != name) return;
    node->optional = true;
    node = node->children[0].get();
  }
}

class Checker {
 public:
  Checker(std::string_view source, const Environment& environment,
          std::pmr::memory_resource& memory)
      : source_(source),
        environment_(environment),
        scope_(environment.variables),
        context_({}, memory, {}) {}

  std::optional<CompileError> Run(Node& root) {
    Visit(root);
    Require(root, environment_.result);
    return error_;
  }

 private:
  void Refuse(const Node& node, std::string_view cause) {
    if (!error_) error_ = {node.anchor, Cat(Excerpt(source_, node), " ", cause)};
  }
  void Unknown(Node& node, std::string cause) {
    if (environment_.strict) Refuse(node, cause);
    node.op = Op::kUnknown;
    node.name = std::move(cause);
    node.types = kAny;
  }
  void Require(const Node& node, Types wanted) {
    if (!environment_.strict || node.types.Overlaps(wanted)) return;
    Refuse(node, Cat("gives ", node.types.Spell(), ", not ", wanted.Spell()));
  }

  void Visit(Node& node) {
    if (error_) return;
    if (node.op == Op::kName) return Resolve(node);
    if (node.op == Op::kCall) return VisitCall(node);
    if (node.op == Op::kConstant) {
      node.types = node.constant.type();
      return;
    }
    for (const NodePtr& child : node.children) Visit(*child);
    if (node.op == Op::kAnd || node.op == Op::kOr) {
      for (const NodePtr& child : node.children) Require(*child, Type::kBool);
      node.types = Type::kBool;
    } else if (node.op == Op::kChoice) {
      Require(node[0], Type::kBool);
      node.types = node[1].types | node[2].types;
    } else if (node.op == Op::kSelect) {
      Require(node[0], Type::kList | Type::kMap | Type::kOptional);
      if (node.optional || node[0].types == Type::kOptional) node.types = Type::kOptional;
      return;  // not folded: has() needs it whole
    } else {
      node.types = node.op == Op::kList ? Type::kList : Type::kMap;
    }
    Fold(node);
  }

  void Resolve(Node& node) {
    static const Strings kFields = {"apiVersion", "kind", "metadata", "spec", "status"};
    if (const auto found = std::find(scope_.rbegin(), scope_.rend(), node.name);
        found != scope_.rend()) {
      node.op = Op::kVariable;
      node.slot = scope_.rend() - found - 1;
    } else if (node.name == "self") {
      node.op = Op::kObject;
    } else if (const auto type = TypeNamed(node.name)) {
      node.op = Op::kConstant;
      node.constant = Value::TypeValue(*type);
    } else if (environment_.any_field || Contains(kFields, node.name)) {
      node.op = Op::kObjectField;
      // So that has(status.phase) needs no test before it.
      const bool part = node.name == "metadata" || node.name == "spec" || node.name == "status";
      node.constant = part ? Value::Map(nullptr, 0) : Value::Error(kIsMissing);
    } else {
      Strings names = kFields;
      names.insert(names.end(), scope_.begin(), scope_.end());
      names.insert(names.end(), {"self", "true", "false", "null"});
      Unknown(node, Cat("is an unknown name; did you mean ", Quoted(Nearest(node.name, names)),
                        ", or a field such as self.", Shorten(node.name, 80), "?"));
    }
  }

  void VisitCall(Node& node) {
    JoinNamespace(node);
    if (!node.method && node.name == "has") return VisitHas(node);
    if (node.name == "cel.bind") return VisitBind(node);
    for (const Macro& macro : kMacros) {
      if (node.method && macro.name == node.name &&
          node.children.size() == 1 + macro.variables + macro.expressions) {
        return VisitMacro(node, macro);
      }
    }
    for (const Function* function : Functions()) {
      if (function->name == node.name) node.overloads.push_back(function);
    }
    // Report this before checking the arguments, whose names would be unknown if the call is a
    // misspelt macro.
    if (node.overloads.empty()) return Unknown(node, Misfit(node));
    for (const NodePtr& child : node.children) Visit(*child);
    std::erase_if(node.overloads, [&](const Function* f) { return !Accepts(*f, node); });
    if (node.overloads.empty()) return Unknown(node, Misfit(node));

    if (environment_.strict && ComparesUnlike(node)) {
      const bool optional = node[0].types == Type::kOptional || node[1].types == Type::kOptional;
      Refuse(node, Cat("compares ", node[0].types.Spell(), " with ", node[1].types.Spell(),
                       optional ? "; use orValue() first" : ""));
    }
    node.types = {};
    for (const Function* function : node.overloads) node.types = node.types | function->result;
    const Trait trait = node.overloads.front()->trait;
    if (trait == Trait::kTakesConditions) TolerateNoConditions(*node.children[0]);
    if (trait == Trait::kTakesPattern) CompileConstantPattern(node);
    if (trait != Trait::kReadsObject) Fold(node);
  }

  // `optional.of(x)` is no method of a variable named optional.
  void JoinNamespace(Node& node) const {
    if (!node.method || node[0].op != Op::kName || Contains(scope_, node[0].name)) return;
    const std::string prefix = node[0].name + ".";
    const auto inside = [&](const Function* function) {
      return function->name.starts_with(prefix);
    };
    if (prefix != "cel." && std::none_of(Functions().begin(), Functions().end(), inside)) return;
    node.name = prefix + node.name;
    node.method = false;
    node.children.erase(node.children.begin());
  }

  void VisitHas(Node& node) {
    if (node.children.size() != 1 || !node[0].dotted) {
      return Refuse(node, "must name a field, as in has(status.phase) or has(self.status)");
    }
    Visit(*node.children[0]);
    node.children[0]->optional = true;
    node.op = Op::kHas;
    node.types = Type::kBool;
  }

  void VisitBind(Node& node) {
    if (node.children.size() != 3) return Refuse(node, "is written cel.bind(name, value, result)");
    std::swap(node.children[0], node.children[1]);
    VisitScoped(node, 1);
    node.op = Op::kBind;
    node.types = node.children.back()->types;
  }

  void VisitMacro(Node& node, const Macro& macro) {
    VisitScoped(node, macro.variables);
    node.op = macro.op;
    node.types = macro.result;
    node.two_variables = macro.variables == 2;
    const bool loop = macro.op >= Op::kAll;
    Require(node[0], loop ? Type::kList | Type::kMap : Type::kOptional);
    if (macro.expressions == 2 || (loop && macro.op <= Op::kFilter)) Require(node[1], Type::kBool);
  }

  // The node's children are a value, the names of the variables, and the expressions that can use
  // them. This removes the names from the tree.
  void VisitScoped(Node& node, size_t variables) {
    Visit(*node.children[0]);
    node.slot = scope_.size();
    for (size_t i = 0; i < variables; ++i) {
      if (node[1].op != Op::kName) Refuse(node[1], "must be a name for a variable");
      scope_.push_back(node[1].name);
      node.children.erase(node.children.begin() + 1);
    }
    if (scope_.size() > Interpreter::kSlots) Refuse(node, "has too many variables");
    for (size_t i = 1; i < node.children.size(); ++i) Visit(*node.children[i]);
    scope_.resize(node.slot);
  }

  void CompileConstantPattern(Node& call) {
    if (call[1].op != Op::kConstant || call[1].constant.type() != Type::kString) return;
    auto pattern = CompilePattern(call[1].constant.text(), context_);
    if (pattern) {
      call.pattern = std::move(*pattern);
    } else if (environment_.strict) {
      Refuse(call[1], Cat("is not a valid pattern: ", Printable(Shorten(pattern.error(), 160))));
    }
  }

  // Replaces a node whose children are all constant with its value. The children are kept, because
  // the value may point into their text.
  void Fold(Node& node) {
    if (error_ || !std::all_of(node.children.begin(), node.children.end(), IsConstant)) return;
    const Value value = Interpreter(context_).Run(node, {});
    if (!value.failed()) {
      node.op = Op::kConstant;
      node.constant = value;
    } else if (environment_.strict) {
      error_ = {node.anchor, Describe(value.fault(), source_)};
    }
  }

  std::string_view source_;
  const Environment& environment_;
  Strings scope_;  // the variables, by slot
  Context context_;
  std::optional<CompileError> error_;
};

}  // namespace

std::optional<CompileError> Check(Node& root, std::string_view source,
                                  const Environment& environment,
                                  std::pmr::memory_resource& memory) {
  return Checker(source, environment, memory).Run(root);
}

}  // namespace vitals::expression
