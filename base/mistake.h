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

// What the user wrote, fit for a message.
inline std::string Quoted(std::string_view text) {
  return Cat("\"", Printable(Shorten(text, 80)), "\"");
}

}  // namespace vitals
