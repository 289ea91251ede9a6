#pragma once

#include <string>
#include <vector>

#include "base/result.h"
#include "base/text.h"

namespace vitals {

// Something wrong in a file of settings. Loaders collect all of them instead of stopping at one.
struct Mistake {
  std::string message;  // "FILE:LINE: cause"
  bool warning = false;
};

using Mistakes = std::vector<Mistake>;

// Quotes the user's text for an error message, shortened and safe to print.
inline std::string Quoted(std::string_view text) {
  return Cat("\"", Printable(Shorten(text, 80)), "\"");
}

// Returns `; did you mean "CHOICE"?` with the nearest choice, to end an error message.
inline std::string Suggestion(std::string_view text, const Strings& choices) {
  if (choices.empty()) return "";
  return Cat("; did you mean \"", Nearest(text.substr(0, 80), choices), "\"?");
}

}  // namespace vitals
