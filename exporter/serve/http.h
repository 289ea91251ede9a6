#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "base/result.h"
#include "config/config.h"

namespace vitals::http {

// A GET or HEAD; the server refuses other methods.
struct Request {
  std::string path;
  std::map<std::string, std::string> query;  // decoded; repeats are joined with commas
  std::string authorization;
  bool from_script = false;  // it has the header X-Requested-With
  // For handlers that wait: true once the connection is gone, as it is when the server stops.
  std::function<bool()> abandoned = [] { return false; };
};

constexpr size_t kPieceBytes = size_t{64} << 10;

// Appends the next part of a body, of about kPieceBytes; returns false once that was the last.
using BodyStream = std::function<bool(std::string& out)>;

struct Response {
  int status = 200;
  std::string content_type = "text/plain; charset=utf-8";
  std::string body;
  BodyStream stream;  // in place of `body`; sent chunked
  std::map<std::string, std::string> headers;
};

// It is called on many threads at once, and a call that blocks delays only its own client. If too
// many large responses are being sent, a large one is dropped unread, and the handler is called
// again when there is room.
using Handler = std::function<Response(const Request&)>;

// Compresses with gzip on request. Idle and slow clients delay no other, and together keep only a
// bounded number of streams in memory. Destroying the server closes every connection at once.
class Server {
 public:
  static Result<std::unique_ptr<Server>> Start(const Address& address, const TlsConfig& tls,
                                               Handler handler);
  virtual ~Server() = default;

  // "http://127.0.0.1:8080", with the port that was really bound.
  virtual std::string Url() const = 0;
};

}  // namespace vitals::http
