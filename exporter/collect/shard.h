#pragma once

#include <cstdint>

#include "base/hash.h"

// Every release must assign objects to the same shards, or a rolling update would lose some series
// and duplicate others.
namespace vitals {

// Lamping and Veach's jump consistent hash: adding a shard moves as few objects as possible.
inline int ShardOf(uint64_t hash, int total) {
  int64_t shard = 0;
  for (int64_t next = 0; next < total;) {
    shard = next;
    hash = hash * 2862933555777941757 + 1;
    next = static_cast<int64_t>(static_cast<double>(shard + 1) *
                                (0x1p31 / static_cast<double>((hash >> 33) + 1)));
  }
  return static_cast<int>(shard);
}

}  // namespace vitals
