#include "exporter/serve/http/connection_limiter.h"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>

namespace vitals::http {
namespace {

// These limits apply only while a client waits for a turn. They let a scrape finish within
// Prometheus' default timeout of 10 s.
constexpr Duration kLongestStall = 1s;
constexpr Duration kLongestTurn = 5s;
constexpr Duration kLongestWait = 15s;
constexpr std::chrono::milliseconds kTick{100};

}  // namespace

bool ConnectionLimiter::Client::Gone() const {
  pollfd socket{.fd = fd_};
  return poll(&socket, 1, 0) > 0;  // poll() always reports a hangup or an error
}

ConnectionLimiter::Client& ConnectionLimiter::Join(int fd) {
  const MutexLock lock(mutex_);
  size_t connected = 0;
  Client* quietest = nullptr;
  for (const auto& other : clients_) {
    if (other->cut_) continue;
    ++connected;
    if (other->turn_ == Client::Turn::kHeld) continue;
    if (!quietest || other->active_at_.load() < quietest->active_at_.load()) quietest = other.get();
  }
  if (quietest && connected >= kConnections) Cut(*quietest);
  Client& client = *clients_.emplace_back(std::make_unique<Client>(fd));
  if (closed_) Cut(client);
  return client;
}

void ConnectionLimiter::Leave(const Client& client) {
  const MutexLock lock(mutex_);
  if (client.turn_ == Client::Turn::kHeld) --turns_;
  std::erase_if(clients_, [&](const auto& other) { return other.get() == &client; });
}

bool ConnectionLimiter::TryTurn(Client& client) {
  const MutexLock lock(mutex_);
  return Take(client);
}

bool ConnectionLimiter::AwaitTurn(Client& client) {
  const MutexLock lock(mutex_);
  client.turn_ = Client::Turn::kWanted;
  client.turn_since_ = SteadyNow();
  while (!client.cut_ && !client.Gone() && SteadyNow() < client.turn_since_ + kLongestWait) {
    if (IsNext(client)) {
      if (Take(client)) break;
      MakeRoomForTurn();
    }
    changed_.wait_for(mutex_, kTick);
  }
  if (client.turn_ == Client::Turn::kWanted) client.turn_ = Client::Turn::kNone;
  changed_.notify_all();
  return client.turn_ == Client::Turn::kHeld;
}

void ConnectionLimiter::EndTurn(Client& client) {
  const MutexLock lock(mutex_);
  if (client.turn_ != Client::Turn::kHeld) return;
  client.turn_ = Client::Turn::kNone;
  --turns_;
  changed_.notify_all();
}

void ConnectionLimiter::Close() {
  const MutexLock lock(mutex_);
  closed_ = true;
  for (const auto& client : clients_) Cut(*client);
}

bool ConnectionLimiter::Take(Client& client) {
  if (turns_ >= kTurns) return false;
  ++turns_;
  client.turn_ = Client::Turn::kHeld;
  client.turn_since_ = SteadyNow();
  client.Touch();
  return true;
}

// The client that came last goes first. Otherwise a scrape would queue behind every client that
// does not read.
bool ConnectionLimiter::IsNext(const Client& client) const {
  return std::ranges::none_of(clients_, [&](const auto& other) {
    return other->turn_ == Client::Turn::kWanted && other->turn_since_ > client.turn_since_;
  });
}

void ConnectionLimiter::MakeRoomForTurn() {
  const SteadyTime now = SteadyNow();
  Client* quietest = nullptr;
  for (const auto& other : clients_) {
    if (other->turn_ != Client::Turn::kHeld) continue;
    if (other->cut_) return;  // its turn is about to end
    if (now < other->active_at_.load() + kLongestStall && now < other->turn_since_ + kLongestTurn)
      continue;
    if (!quietest || other->active_at_.load() < quietest->active_at_.load()) quietest = other.get();
  }
  if (quietest) Cut(*quietest);
}

void ConnectionLimiter::Cut(Client& client) {
  client.cut_ = true;
  if (client.turn_ == Client::Turn::kHeld) {
    // The connection is reset, since the kernel would otherwise keep the unsent part of the body
    // after the socket is closed.
    const linger reset{.l_onoff = 1, .l_linger = 0};
    setsockopt(client.fd_, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
  }
  shutdown(client.fd_, SHUT_RDWR);  // its thread wakes and closes it
  if (client.turn_ == Client::Turn::kWanted) changed_.notify_all();
}

}  // namespace vitals::http
