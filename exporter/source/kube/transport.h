#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/time.h"

namespace vitals::kube {

// How often a connection that watches share is pinged, and how long the answer may take. A
// connection that does not answer is closed.
struct Pings {
  Duration interval;
  Duration patience;
};

struct Request {
  std::string path;  // with its query, escaped: "/apis/G/V/PLURAL?limit=500"
  std::string accept = "application/json";
  std::string if_none_match;
  std::string body;            // if not empty, it is POSTed as JSON
  std::optional<Pings> watch;  // set for a watch, which may share its connection
};

struct Response {
  // If it is not empty, the exchange broke, whatever `status` says. It gives the cause and any
  // known remedy, and holds no credential. The four flags classify it.
  std::string error;
  bool credentials_failed = false;  // no credentials could be had, so nothing was sent
  bool no_room = false;             // this process is at a limit, so nothing was sent
  bool cut = false;    // the peer closed or reset a connection or stream that it had accepted
  bool reset = false;  // only the HTTP/2 stream was cut, and its connection lives on
  int status = 0;
  std::string error_body;  // for a status other than 200 or 201: the first 64 KiB
  std::string location;    // where a redirect leads, which is never followed; holds no credential
  std::string etag;
  std::optional<Duration> retry_after;
};

struct Handlers {
  std::function<void()> accepted;              // optional: the headers of a 200 have arrived
  std::function<void(std::string_view)> data;  // the body of a 200 or 201, cut anywhere
  std::function<void(const Response&)> done;   // called once, last
  // Optional: the request starts or stops waiting for an exec plugin, which has its own deadline.
  std::function<void(bool held)> held;
  // Optional, for an accepted watch on a shared connection. A ping that was sent `ago` has been
  // answered, so all that the server had sent by then has arrived.
  std::function<void(Duration ago)> alive;
};

// Destroying it abandons the request: the server is told, and no handler is called again.
// That is allowed anywhere on the transport's thread, also inside any handler.
class Transfer {
 public:
  virtual ~Transfer() = default;
  // While a transfer is paused, only the data that is already on its way arrives. The server keeps
  // the rest.
  virtual void SetPaused(bool) {}
};

// Sends requests to one API server, with its credentials. A 401 is retried once with fresh ones. It
// sets no deadlines except for pings, so callers must abandon what takes too long. Only Wake() may
// be called from another thread. Handlers run inside Poll() and may start requests. A transport
// must outlive its transfers.
class Transport {
 public:
  virtual ~Transport() = default;

  [[nodiscard]] virtual std::unique_ptr<Transfer> Start(Request request, Handlers handlers) = 0;
  // Waits at most `timeout` for something to happen, and handles it.
  virtual void Poll(Duration timeout) = 0;
  // Makes the current or next Poll() return.
  virtual void Wake() = 0;
  // Whether watches are known to share connections, and so to be told when theirs is alive.
  virtual bool Multiplexes() const { return false; }
  // The server's address, for messages. It holds no credential.
  virtual std::string Server() const = 0;
  // Differs from one cluster to another, also where they have the same address.
  virtual std::string Fingerprint() const { return Server(); }
  // The kubeconfig's context that it was made from, if any.
  virtual std::string Context() const { return {}; }
};

std::string UrlEscape(std::string_view text);
// Returns the URL for a message, without its user, password, query and fragment.
std::string UrlWithoutSecrets(const std::string& url);

}  // namespace vitals::kube
