#pragma once

#include <condition_variable>
#include <thread>

#include "base/mutex.h"
#include "base/time.h"

namespace vitals {

// Handles SIGTERM, SIGINT and SIGHUP. Create it before any other thread, and let it outlive them.
// If the process is still there soon after a stop signal, being stuck on a pipe or a DNS lookup, it
// is ended by force. That loses no state, since the StateWriter's thread waits for neither.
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
