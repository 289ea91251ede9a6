#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "exporter/source/kube/client/curl_handle.h"
#include "exporter/source/kube/client/curl_loop.h"
#include "exporter/source/kube/client/pending_request.h"

struct nghttp2_session;

namespace vitals::kube {

// One HTTP/2 connection, which carries many watches and proves itself alive by pings.
//
// libcurl opens the connection, through any proxy, and nghttp2 runs the protocol on it. libcurl's
// own HTTP/2 cannot wait for the answer to a ping, and runs every stream of a connection whenever
// one has data.
class Http2Connection {
 public:
  enum class State {
    kOpening,
    kOpen,
    kDeclined,  // the server speaks only HTTP/1.1
    kClosed,    // failure() says why
  };

  // A request that has ended. With `resend`, the server never began it, and it is to be sent again.
  struct Ended {
    std::shared_ptr<PendingRequest> pending;
    bool resend = false;
  };

  Http2Connection(CurlLoop& loop, const Route& route, Credentials::Current identity, Roots roots,
                  Pings pings);
  ~Http2Connection();

  CURL* easy() const { return handle_.easy(); }
  // Call it when libcurl reports easy() as done.
  void OnConnected(CURLcode code);

  State state() const { return state_; }
  const Response& failure() const { return failure_; }
  bool HasRoom() const;
  // From now on the connection takes no more watches, and it closes after the last has ended.
  void Retire() { retired_ = true; }

  // Requires HasRoom().
  void Start(const std::shared_ptr<PendingRequest>& pending);
  // These two do nothing if the request is not one of its own.
  void Cancel(const PendingRequest& pending);
  void Resume(const PendingRequest& pending);

  // Sends what is queued. Returns the time by which TakeEnded() must be called.
  SteadyTime Flush();
  // Also pings when that is due, and closes the connection if the server has not answered.
  std::vector<Ended> TakeEnded();

 private:
  struct Callbacks;
  struct Stream {
    std::shared_ptr<PendingRequest> pending;
    int status = 0;       // of the headers that are arriving
    bool pinged = false;  // the watch had been accepted when the last ping was sent
    size_t withheld = 0;  // bytes that came while it was paused, and still narrow its window
  };
  using Streams = std::map<int32_t, Stream>;

  Streams::iterator Find(const PendingRequest& pending);
  void Receive();
  void KeepAlive();
  void OnPingAnswered();
  void End(int32_t stream, bool resend = false);
  void Close(Response failure);

  CurlLoop& loop_;
  const Route& route_;
  CurlHandle handle_;
  int socket_ = -1;
  bool agreed_ = false;  // the TLS handshake chose HTTP/2
  std::unique_ptr<nghttp2_session, void (*)(nghttp2_session*)> session_;
  State state_ = State::kOpening;
  Response failure_;
  bool retired_ = false;
  bool shed_ = false;  // the server took some requests, and then sent a GOAWAY

  std::string unsent_;
  bool awaits_writing_ = false;
  Streams streams_;
  std::vector<Ended> ended_;

  Pings pings_;
  std::optional<SteadyTime> pinged_at_;  // set while a ping is unanswered
  // The deadline for opening, or for the answer to a ping. Otherwise it is the time of the next
  // ping.
  SteadyTime due_;
};

}  // namespace vitals::kube
