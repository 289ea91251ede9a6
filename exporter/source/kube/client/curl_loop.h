#pragma once

#include <curl/curl.h>

#include <functional>
#include <map>
#include <optional>

#include "base/descriptor.h"
#include "base/handle.h"
#include "base/time.h"

namespace vitals::kube {

// Drives a libcurl multi handle from epoll, so that a wakeup costs nothing for idle transfers.
// Only Wake() may be called from another thread.
class CurlLoop {
 public:
  CurlLoop();

  bool ok() const { return epoll_ && wakeup_ && multi_; }
  CURLM* multi() const { return multi_.get(); }

  // Waits at most `timeout`, then lets libcurl work on whatever is ready.
  void Run(Duration timeout);
  // Sleeps for a moment so that data can accumulate, unless a socket is ready already.
  void Gather();
  void Wake();

  // Polls a socket that libcurl has connected and no longer drives. Run() calls `ready` when the
  // socket is readable or, with `writing`, writable. Call Forget() before the socket is closed.
  void Follow(int socket, bool writing, std::function<void()> ready);
  void Forget(int socket);

 private:
  static int OnSocket(CURL* easy, curl_socket_t fd, int what, void* self, void* socket_data);
  static int OnTimer(CURLM* multi, long milliseconds, void* self);

  Descriptor epoll_;
  Descriptor wakeup_;
  std::optional<SteadyTime> timer_;
  std::map<int, std::function<void()>> followed_;
  Handle<CURLM, curl_multi_cleanup> multi_;  // declared last, since its cleanup calls OnSocket()
};

}  // namespace vitals::kube
