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

  // Whether a watch should be given to it, and whether that is known to work.
  bool usable() const { return route_.http2 && !declined_; }
  bool proven() const { return usable() && opened_; }

  void Start(std::shared_ptr<PendingRequest> pending) { queue_.push_back(std::move(pending)); }
  void Cancel(const PendingRequest& pending);
  void Resume(const PendingRequest& pending);
  // The connections that are open now take no more watches, and new ones trust these.
  void Renew(Roots roots);

  // Call it before the loop runs. Returns the time by which TakeEnded() must be called.
  SteadyTime Flush();
  // For each transfer that libcurl reports as done. False if it is none of its connections.
  bool OnConnected(CURL* easy, CURLcode code);
  // Call it after the loop has run. A server that declines HTTP/2 has refused all that waited.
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
