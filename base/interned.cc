#include "base/interned.h"

#include <set>

#include "base/mutex.h"

namespace vitals {

Interned::Interned(std::string_view text) {
  static Mutex mutex;
  static std::set<std::string, std::less<>> words ABSL_GUARDED_BY(mutex);
  if (text.empty()) return;
  const MutexLock lock(mutex);
  const auto known = words.find(text);
  text_ = known != words.end() ? &*known : &*words.emplace(text).first;
}

}  // namespace vitals
