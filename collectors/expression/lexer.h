#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "collectors/expression/syntax.h"

namespace vitals::expression {

struct Token {
  enum class Kind { kEnd, kSymbol, kName, kQuotedName, kInt, kUint, kDouble, kString };

  Kind kind = Kind::kEnd;
  size_t begin = 0;
  size_t end = 0;
  std::string text;        // as written, but a string's escapes are decoded
  uint64_t magnitude = 0;  // a sign is a token of its own
  double real = 0;
};

// The last token is kEnd. `source` is valid UTF-8.
Compiled<std::vector<Token>> Tokenize(std::string_view source);

}  // namespace vitals::expression
