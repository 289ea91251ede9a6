#include "collectors/api/collector.h"

#include <fnmatch.h>

namespace vitals {

bool Collector::Selects(const Resource& served) const {
  if (served.group.empty()) return false;  // the core group, which holds Secrets
  if (pattern.empty()) {
    return resource.group == served.group &&
           (resource.kind.empty() || resource.kind == served.kind);
  }
  const auto matches = [&](const std::string& name) {
    return fnmatch(pattern.c_str(), Cat(Lower(name), ".", served.group).c_str(), 0) == 0;
  };
  return matches(served.plural) || matches(served.kind);
}

}  // namespace vitals
