#pragma once

#include <string_view>

#include "collectors/expression/syntax.h"

namespace vitals::expression {

// Macros are parsed as calls, which the checker expands. The tree's height is at most
// limits::kExpressionDepth.
Compiled<NodePtr> Parse(std::string_view source);

}  // namespace vitals::expression
