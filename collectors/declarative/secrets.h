#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "collectors/api/field.h"
#include "collectors/api/resource.h"

namespace vitals::declarative {

// The keys that are known to hold credentials or personal data in a kind's objects. A configured
// metric sees an object as if they were not in it, at whatever depth.
class SecretKeys {
 public:
  // With no kind, those of every kind in the group.
  explicit SecretKeys(const Resource& resource);

  bool Has(std::string_view key) const;
  // The other members of a map, in byte order of their keys.
  std::vector<std::pair<std::string_view, Field>> Visible(const Field& map) const;

 private:
  std::vector<std::string_view> keys_;
};

}  // namespace vitals::declarative
