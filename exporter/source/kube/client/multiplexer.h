#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "exporter/source/kube/client/http2_connection.h"

namespace vitals::kube {

// Spreads watches over as few HTTP/2 connections as the server allows. It opens one at a time,
// since only an open one tells how many streams it takes.
class Multiplexer {
 public:
  using Ended = Http2Connection::Ended;

  Multiplexer(CurlLoop& loop, const Route& route) : loop_(loop), route_(route) {}

  // A watch should be given to it while it is usable(). It is proven() once a connection has
  // opened.
  bool usable() const { return route_.http2 && !declined_; }
  bool proven() const { return usable() && opened_; }

  void Start(std::shared_ptr<PendingRequest> pending) { queue_.push_back(std::move(pending)); }
  void Cancel(const PendingRequest& pending);
  void Resume(const PendingRequest& pending);
  // Retires the open connections, so that they take no more watches. New ones trust `roots`.
  void Renew(Roots roots);

  // Call it before the loop runs. Returns the time by which TakeEnded() must be called.
  SteadyTime Flush();
  // Call it for each transfer that libcurl reports as done. Returns false if that is not its own.
  bool OnConnected(CURL* easy, CURLcode code);
  // Call it after the loop has run. If the server declines HTTP/2, all queued watches come back to
  // be sent again.
  std::vector<Ended> TakeEnded();

 private:
  void SettleOpening(std::vector<Ended>& ended);

  CurlLoop& loop_;
  const Route& route_;
  Roots roots_;
  std::deque<std::shared_ptr<PendingRequest>> queue_;
  std::unique_ptr<Http2Connection> opening_;
  std::vector<std::unique_ptr<Http2Connection>> open_;
  bool opened_ = false;
  bool declined_ = false;
};

}  // namespace vitals::kube
