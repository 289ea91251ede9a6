#pragma once

#include <string>
#include <string_view>

#include "base/result.h"
#include "base/text.h"

namespace vitals {

// An object as the log names it: "CLUSTER: KIND NAMESPACE/NAME", without the empty parts.
inline std::string LogName(std::string_view cluster, std::string_view kind, std::string_view ns,
                           std::string_view name) {
  constexpr size_t kLongest = 320;
  return Shorten(
      Cat(cluster, cluster.empty() ? "" : ": ", kind, " ", ns, ns.empty() ? "" : "/", name),
      kLongest);
}

}  // namespace vitals
