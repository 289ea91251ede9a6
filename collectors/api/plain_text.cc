#include "collectors/api/plain_text.h"

#include <absl/strings/ascii.h>

namespace vitals {

bool IsPlainWord(std::string_view text) {
  constexpr size_t kLongestName = 253;  // the limit on an object's name in Kubernetes
  if (text.empty() || text.size() > kLongestName) return false;
  int slashes = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (absl::ascii_isalnum(c) || c == '_' || c == '-' || c == '.' || c == '+') continue;
    if (text.substr(i, 2) == "::") {
      // OpenShift joins several reasons with "::".
      ++i;
    } else if (c != '/' || ++slashes > 1) {
      return false;
    }
  }
  return true;
}

}  // namespace vitals
