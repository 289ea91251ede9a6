#pragma once

#include <absl/strings/str_cat.h>

#include <string>
#include <tl/expected.hpp>

namespace vitals {

// A value, or a sentence for the user that names the place and the cause.
template <typename T = void>
using Result = tl::expected<T, std::string>;

// In Debian's build absl::string_view is not std::string_view, so Abseil's arguments need
// converting.
inline absl::string_view Piece(std::string_view text) { return {text.data(), text.size()}; }
inline absl::string_view Piece(const std::string& text) { return text; }
inline absl::string_view Piece(const char* text) { return text; }
template <typename Number>
requires std::is_arithmetic_v<Number> Number Piece(Number number) { return number; }

// Joins text and numbers.
template <typename... Parts>
std::string Cat(const Parts&... parts) {
  return absl::StrCat(Piece(parts)...);
}

template <typename... Parts>
tl::unexpected<std::string> Fail(const Parts&... parts) {
  return tl::unexpected(Cat(parts...));
}

}  // namespace vitals
