#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "base/limits.h"
#include "collectors/expression/context.h"
#include "collectors/expression/syntax.h"

namespace vitals::expression {

// Walks a checked tree. An error is a value, which &&, ||, all() and exists() can outweigh.
class Interpreter {
 public:
  static constexpr size_t kSlots = 2 * limits::kExpressionDepth;

  explicit Interpreter(Context& context) : context_(context) {}

  Value Run(const Node& root, std::span<const Value> variables);

 private:
  Value Evaluate(const Node& node);
  Value Dispatch(const Node& node);
  // Evaluates a node that must give a bool. Any other type becomes an error.
  Value Test(const Node& node);
  Value ObjectField(const Node& node);
  Value Selection(const Node& node);
  Value Invoke(const Node& node);
  Value Logic(const Node& node, bool decisive);
  Value MakeList(const Node& node);
  Value MakeMap(const Node& node);
  Value WithBound(const Node& node, const Value& value);
  Value OnOptional(const Node& node);

  // In loops.cc.
  Value Loop(const Node& node);
  template <typename Body>
  void ForEach(const Node& node, const Value& range, Body body);
  Value Quantify(const Node& node, const Value& range, bool decisive);
  Value ExistsOne(const Node& node, const Value& range);
  Value Transform(const Node& node, const Value& range);

  Context& context_;
  std::array<const Value*, kSlots> slots_;  // each is set before it is read
};

// A node's own text, for a message.
std::string Excerpt(std::string_view source, const Node& node);
// Describes a fault in a sentence that quotes the source, and never the object.
std::string Describe(const Fault& fault, std::string_view source);

}  // namespace vitals::expression
