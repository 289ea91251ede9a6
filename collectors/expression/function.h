#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "collectors/expression/context.h"
#include "collectors/expression/syntax.h"
#include "collectors/expression/value.h"

namespace vitals::expression {

// A function's arguments, which have the types that it declares and are never errors.
struct Call {
  const Value& operator[](size_t index) const { return arguments[index]; }
  size_t size() const { return arguments.size(); }
  Value Mismatch() const { return Value::Mismatch(arguments); }

  std::span<const Value> arguments;  // a method's receiver first
  Context& context;
  const re2::RE2* pattern;  // the second argument, compiled, if it is constant
};

enum class Style { kOperator, kGlobal, kMethod, kEither };
enum class Trait { kNone, kReadsObject, kTakesPattern, kTakesConditions };

// The conversion of a value to the type that it already has.
inline Value Same(const Call& call) { return call[0]; }

// One overload. It spends steps on any work that grows with its arguments.
struct Function {
  static constexpr size_t kMostParameters = 4;

  size_t arity() const;
  bool IsWritten(bool as_method) const {
    return style == Style::kEither || as_method == (style == Style::kMethod);
  }
  // "string.contains(string)"
  std::string Usage() const;

  std::string_view name;
  Style style;
  std::array<Types, kMostParameters> parameters;
  Types result;
  Value (*run)(const Call& call);
  Trait trait = Trait::kNone;
};

// Of the overloads that fit a call, the first is taken.
const std::vector<const Function*>& Functions();

// The tables in functions/.
std::span<const Function> ArithmeticFunctions();
std::span<const Function> ComparisonFunctions();
std::span<const Function> ConditionFunctions();
std::span<const Function> ConversionFunctions();
std::span<const Function> ListFunctions();
std::span<const Function> OptionalFunctions();
std::span<const Function> PatternFunctions();
std::span<const Function> QuantityFunctions();
std::span<const Function> StringFunctions();
std::span<const Function> TimeFunctions();

// `a + b` for two numbers or two durations; else an error.
Value Add(const Value& a, const Value& b);

}  // namespace vitals::expression
