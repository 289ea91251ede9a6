#pragma once

#include <span>

#include "collectors/expression/context.h"
#include "collectors/expression/value.h"

namespace vitals::expression {

// Sorts the items by their keys, stably. Gives an error if the keys have no order.
Value SortByKeys(std::span<const Value> items, std::span<const Value> keys, Context& context);

}  // namespace vitals::expression
