#pragma once

#include <memory_resource>
#include <optional>
#include <string_view>

#include "base/text.h"
#include "collectors/expression/syntax.h"

namespace vitals::expression {

// What an expression may name, beside `self`, which is the object.
struct Environment {
  // Whether every top-level field of the object goes by its own name, as in Flux. Otherwise only
  // apiVersion, kind, metadata, spec and status do.
  bool any_field = false;
  // Given to Evaluator::Run, in this order.
  Strings variables;
  // What the expression must be able to give.
  Types result = kAny;
  // If this is false, an unknown name or a wrong type fails only when it is evaluated, as CEL's
  // conformance cases expect: `x || true` is true.
  bool strict = true;
};

// Resolves names and functions, expands macros, and computes what is constant, into `memory`.
std::optional<CompileError> Check(Node& root, std::string_view source,
                                  const Environment& environment,
                                  std::pmr::memory_resource& memory);

}  // namespace vitals::expression
