#include "exporter/daemon/signals.h"

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <utility>

namespace vitals {
namespace {

constexpr auto kGrace = std::chrono::milliseconds(1500);

sigset_t Taken() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGTERM, SIGINT, SIGHUP}) sigaddset(&signals, number);
  return signals;
}

}  // namespace

Signals::Signals() {
  signal(SIGPIPE, SIG_IGN);
  const sigset_t signals = Taken();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  listener_ = std::thread([this] { Listen(); });
}

Signals::~Signals() {
  {
    const MutexLock lock(mutex_);
    ended_ = true;
    changed_.notify_all();
    pthread_kill(listener_.native_handle(), SIGHUP);
  }
  listener_.join();
}

void Signals::Listen() {
  const sigset_t signals = Taken();
  for (int number = 0; sigwait(&signals, &number) == 0;) {
    const MutexLock lock(mutex_);
    if (ended_) return;
    order_ = number == SIGHUP ? Order::kReload : Order::kStop;
    changed_.notify_all();
    if (number == SIGHUP) continue;
    const auto ended = [this]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) { return ended_; };
    if (!changed_.wait_for(mutex_, kGrace, ended)) _exit(0);
    return;
  }
}

Signals::Order Signals::Wait(Duration timeout) {
  const MutexLock lock(mutex_);
  const auto ordered = [this]()
                           ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) { return order_ != Order::kNone; };
  changed_.wait_for(mutex_, timeout, ordered);
  return std::exchange(order_, Order::kNone);
}

}  // namespace vitals
