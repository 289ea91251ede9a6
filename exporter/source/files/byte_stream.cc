#include "exporter/source/files/byte_stream.h"

namespace vitals {

size_t ByteStream::Pull(char* buffer, size_t size) {
  size_t filled = 0;
  while (!ended_ && filled < size) {
    const auto pulled = source_(buffer + filled, size - filled);
    if (!pulled) error_ = pulled.error();
    ended_ = pulled.value_or(0) == 0;
    filled += pulled.value_or(0);
  }
  return filled;
}

std::string_view ByteStream::Head(size_t size) {
  if (const size_t held = head_.size(); held < size && !ended_) {
    head_.resize(size);
    head_.resize(held + Pull(head_.data() + held, size - held));
  }
  return std::string_view(head_).substr(0, size);
}

Result<size_t> ByteStream::Read(char* buffer, size_t size) {
  size_t filled = position_ < head_.size() ? head_.copy(buffer, size, position_) : 0;
  filled += Pull(buffer + filled, size - filled);
  position_ += filled;
  if (filled == 0 && !error_.empty()) return Fail(error_);
  return filled;
}

}  // namespace vitals
