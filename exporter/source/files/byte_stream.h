#pragma once

#include <string>
#include <string_view>

#include "base/files.h"

namespace vitals {

// A stream that can be read only once, such as a pipe, but whose start can be peeked at first.
class ByteStream {
 public:
  // `source` may give fewer bytes than asked for, and gives none at the end.
  explicit ByteStream(ByteSource source) : source_(std::move(source)) {}

  // The first `size` bytes, or all if there are fewer. Call it before Read().
  std::string_view Head(size_t size);
  // Fills the buffer, unless the stream ends first. An error is returned only after all the bytes
  // that came before it.
  Result<size_t> Read(char* buffer, size_t size);

  size_t position() const { return position_; }
  // Empty until the source fails.
  const std::string& error() const { return error_; }

 private:
  size_t Pull(char* buffer, size_t size);

  ByteSource source_;
  std::string head_;
  std::string error_;
  size_t position_ = 0;
  bool ended_ = false;
};

}  // namespace vitals
