#pragma once

#include <condition_variable>
#include <thread>

#include "base/mutex.h"
#include "base/time.h"

namespace vitals {

// Takes SIGTERM, SIGINT and SIGHUP. Make it before any other thread, and let it outlive them.
// A process that has not ended soon after it was told to, being stuck on a pipe or a name lookup,
// is ended by force: what it has to save is written by a thread that waits for neither.
class Signals {
 public:
  enum class Order { kNone, kReload, kStop };

  Signals();
  ~Signals();

  Order Wait(Duration timeout);

 private:
  void Listen();

  Mutex mutex_;
  std::condition_variable_any changed_;
  Order order_ ABSL_GUARDED_BY(mutex_) = Order::kNone;
  bool ended_ ABSL_GUARDED_BY(mutex_) = false;
  std::thread listener_;
};

}  // namespace vitals
