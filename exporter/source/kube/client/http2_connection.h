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
// libcurl connects, through any proxy, and nghttp2 speaks. libcurl's own HTTP/2 cannot wait for
// the answer to a ping, and runs every stream of a connection whenever one has data.
class Http2Connection {
 public:
  enum class State {
    kOpening,
    kOpen,
    kDeclined,  // the server speaks only HTTP/1.1
    kClosed,    // failure() says why
  };

  // A request whose response is complete, unless the server never began it.
  struct Ended {
    std::shared_ptr<PendingRequest> pending;
    bool refused = false;
  };

  Http2Connection(CurlLoop& loop, const Route& route, Credentials::Current identity, Roots roots,
                  Pings pings);
  ~Http2Connection();

  CURL* easy() const { return handle_.easy(); }
  // When libcurl reports easy() as done.
  void OnConnected(CURLcode code);

  State state() const { return state_; }
  const Response& failure() const { return failure_; }
  bool HasRoom() const;
  // It takes no more watches, and closes after the last.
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
    bool pinged = false;  // it had been answered when the last ping was sent
    size_t withheld = 0;  // bytes that came while it was paused, and still narrow its window
  };
  using Streams = std::map<int32_t, Stream>;

  Streams::iterator Find(const PendingRequest& pending);
  void Receive();
  void KeepAlive();
  void OnPingAnswered();
  void End(int32_t stream, bool refused = false);
  void Close(Response failure);

  CurlLoop& loop_;
  const Route& route_;
  CurlHandle handle_;
  int socket_ = -1;
  bool agreed_ = false;  // on HTTP/2, in the handshake
  std::unique_ptr<nghttp2_session, void (*)(nghttp2_session*)> session_;
  State state_ = State::kOpening;
  Response failure_;
  bool retired_ = false;

  std::string unsent_;
  bool awaits_writing_ = false;
  Streams streams_;
  std::vector<Ended> ended_;

  Pings pings_;
  std::optional<SteadyTime> pinged_at_;  // while the answer is awaited
  SteadyTime due_;                       // of that answer or the opening; else of the next ping
};

}  // namespace vitals::kube
