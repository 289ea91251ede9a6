#include "base/interned.h"

#include <algorithm>
#include <unordered_map>

#include "base/mutex.h"

namespace vitals {
namespace {

constexpr size_t kFirstSweep = 256;

struct Pool {
  Mutex mutex;
  std::unordered_map<std::string_view, Shared<std::string>> texts ABSL_GUARDED_BY(mutex);
  size_t next_sweep ABSL_GUARDED_BY(mutex) = kFirstSweep;
};

}  // namespace

Interned::Interned(std::string_view text) {
  static Pool pool;
  if (text.empty()) return;
  const MutexLock lock(pool.mutex);
  if (const auto known = pool.texts.find(text); known != pool.texts.end()) {
    text_ = known->second;
    return;
  }
  if (pool.texts.size() >= pool.next_sweep) {
    std::erase_if(pool.texts, [](const auto& entry) { return entry.second.unique(); });
    pool.next_sweep = std::max(kFirstSweep, 2 * pool.texts.size());
  }
  text_ = Shared(std::string(text));
  pool.texts.emplace(*text_, text_);
}

}  // namespace vitals
