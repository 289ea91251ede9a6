#pragma once

#include <absl/base/thread_annotations.h>

#include <mutex>

namespace vitals {

// A mutex whose use clang-tidy checks: mark what it protects with ABSL_GUARDED_BY, and a function
// or lambda that runs under it with ABSL_EXCLUSIVE_LOCKS_REQUIRED. A std::condition_variable_any
// waits on it directly. It wraps std::mutex because ThreadSanitizer cannot see into a prebuilt
// absl::Mutex.
class ABSL_LOCKABLE Mutex {
 public:
  void lock() ABSL_EXCLUSIVE_LOCK_FUNCTION() { mutex_.lock(); }
  void unlock() ABSL_UNLOCK_FUNCTION() { mutex_.unlock(); }

 private:
  std::mutex mutex_;
};

// Holds a mutex until the end of its scope, or from Lock() to Unlock().
class ABSL_SCOPED_LOCKABLE MutexLock {
 public:
  explicit MutexLock(Mutex& mutex) ABSL_EXCLUSIVE_LOCK_FUNCTION(mutex) : lock_(mutex) {}
  ~MutexLock() ABSL_UNLOCK_FUNCTION() = default;

  void Lock() ABSL_EXCLUSIVE_LOCK_FUNCTION() { lock_.lock(); }
  void Unlock() ABSL_UNLOCK_FUNCTION() { lock_.unlock(); }

 private:
  std::unique_lock<Mutex> lock_;
};

}  // namespace vitals
