#include "exporter/collect/shard.h"

#include <string_view>
#include <utility>
#include <vector>

#include "support/catch.h"

namespace vitals {
namespace {

// These values must never change: during a rolling update, two releases share the objects.
TEST_CASE("objects fall into the shards that release 0.1.0 gave them") {
  const std::pair<std::string_view, std::vector<int>> pinned[] = {
      {"", {0, 1, 1, 1, 13, 90, 6858}},
      {"a", {0, 1, 2, 2, 12, 31, 4279}},
      {"vpn/eu-north", {0, 0, 2, 4, 6, 91, 9592}},
      {"00000000-0000-0000-0000-000000000000", {0, 1, 1, 1, 11, 20, 4967}},
      {"3f2b8c1e-7d4a-4e69-9b05-c8a1d6e2f470", {0, 0, 0, 0, 7, 31, 1958}},
      {"9c0d51aa-02be-4c37-8f6d-5e7b3a94d1c8", {0, 0, 2, 2, 8, 32, 8734}},
      {"d41e6f07-b3c9-48a2-a7f1-20c5e8b96d3a", {0, 1, 2, 2, 10, 58, 9798}},
      {"ffffffff-ffff-ffff-ffff-ffffffffffff", {0, 0, 0, 0, 11, 91, 1059}},
  };
  for (const auto& [uid, expected] : pinned) {
    std::vector<int> shards;
    for (const int total : {1, 2, 3, 5, 16, 100, 10'000}) {
      shards.push_back(ShardOf(StableHash(uid), total));
    }
    CHECK(shards == expected);
  }
}

}  // namespace
}  // namespace vitals
