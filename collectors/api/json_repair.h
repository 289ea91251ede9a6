#pragma once

#include <string>
#include <string_view>

namespace vitals {

// Rewrites what a strict parser would refuse a whole object for, though it spoils one field only:
// bad UTF-8, lone surrogates and raw control characters in text, and numbers past 64 bits.
std::string RepairJson(std::string_view json);

}  // namespace vitals
