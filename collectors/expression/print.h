#pragma once

#include <optional>
#include <string>

#include "base/result.h"
#include "collectors/expression/value.h"

namespace vitals::expression {

// What `string(value)` gives. Nothing for null, a list, a map or an optional.
std::optional<std::string> ToText(const Value& value);

// Gives one line of JSON. What JSON cannot spell becomes a string, and an empty optional becomes
// null. Fails if the text would pass the limit on memory.
Result<std::string> ToJson(const Value& value);

}  // namespace vitals::expression
