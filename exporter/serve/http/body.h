#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "exporter/serve/http.h"

namespace vitals::http {

bool AcceptsGzip(std::string_view accept_encoding);

// Hands out a response's body piece by piece, as it is or as one gzip member.
class Body {
 public:
  // The body is `text`, followed by whatever `stream` gives, if there is one.
  Body(std::string text, BodyStream stream, bool gzip);
  ~Body();

  // Fills `out` unless the body ends first. Returns the bytes written, and 0 once there are no
  // more.
  size_t Read(std::span<char> out);

 private:
  struct Deflater;

  void Refill();
  size_t Copy(std::span<char> out);
  size_t Deflate(std::span<char> out);

  std::string part_;
  size_t used_ = 0;    // of `part_`
  BodyStream stream_;  // null once it has given its last part
  std::unique_ptr<Deflater> deflater_;
};

}  // namespace vitals::http
