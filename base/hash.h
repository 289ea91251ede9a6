#pragma once

#include <cstdint>
#include <string_view>

namespace vitals {

// 64-bit FNV-1a. Pass an earlier result as `hash` to continue it. State folders store these hashes
// and shards are chosen by them, so the function must never change.
inline uint64_t StableHash(std::string_view text, uint64_t hash = 0xcbf29ce484222325) {
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return hash;
}

}  // namespace vitals
