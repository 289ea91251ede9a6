#pragma once

#include <string>
#include <string_view>

namespace vitals {

// A strict parser refuses a whole object for a flaw in one field. This repairs such flaws: bad
// UTF-8, lone surrogates and raw control characters in strings, and numbers that do not fit in 64
// bits.
std::string RepairJson(std::string_view json);

}  // namespace vitals
