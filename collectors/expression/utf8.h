#pragma once

#include <unistr.h>

#include <string_view>

// The language counts in code points. All of its text is valid UTF-8.
namespace vitals::expression {

inline size_t CountCharacters(std::string_view text) {
  return u8_mbsnlen(reinterpret_cast<const uint8_t*>(text.data()), text.size());
}

// Empty for empty text.
inline std::string_view FirstCharacter(std::string_view text) {
  if (text.empty()) return text;
  ucs4_t character = 0;
  return text.substr(
      0, u8_mbtouc(&character, reinterpret_cast<const uint8_t*>(text.data()), text.size()));
}

}  // namespace vitals::expression
