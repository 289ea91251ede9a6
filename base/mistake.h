#pragma once

#include <string>
#include <vector>

namespace vitals {

// Something wrong in a file of settings. Loaders collect all of them instead of stopping at one.
struct Mistake {
  std::string message;  // "FILE:LINE: cause"
  bool warning = false;
};

using Mistakes = std::vector<Mistake>;

}  // namespace vitals
