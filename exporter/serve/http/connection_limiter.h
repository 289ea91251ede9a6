#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <vector>

#include "base/mutex.h"
#include "base/time.h"

namespace vitals::http {

// Limits the connections, and the turns: a client needs a turn to be sent a large body, which holds
// memory until it is sent. At either limit, the client that has been quiet the longest is cut off.
// A new client is never turned away, since it may be the kubelet's probe. It is thread-safe.
class ConnectionLimiter {
 public:
  static constexpr size_t kConnections = 128;
  static constexpr size_t kTurns = 8;

  class Client {
   public:
    explicit Client(int fd) : fd_(fd) {}
    void Touch() { active_at_ = SteadyNow(); }
    bool Gone() const;

   private:
    friend class ConnectionLimiter;
    enum class Turn { kNone, kWanted, kHeld };

    const int fd_;
    std::atomic<SteadyTime> active_at_ = SteadyNow();
    Turn turn_ = Turn::kNone;
    SteadyTime turn_since_;
    bool cut_ = false;
  };

  // `fd` must stay open until Leave().
  Client& Join(int fd);
  void Leave(const Client& client);

  bool TryTurn(Client& client);
  // False if the client was cut off, or no turn came in time.
  bool AwaitTurn(Client& client);
  void EndTurn(Client& client);

  // Cuts off everyone.
  void Close();

 private:
  bool Take(Client& client) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  bool IsNext(const Client& client) const ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void MakeRoomForTurn() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Cut(Client& client) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  Mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<std::unique_ptr<Client>> clients_ ABSL_GUARDED_BY(mutex_);
  size_t turns_ ABSL_GUARDED_BY(mutex_) = 0;
  bool closed_ ABSL_GUARDED_BY(mutex_) = false;
};

}  // namespace vitals::http
