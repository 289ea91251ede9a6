#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace vitals {

// Finds the end of one JSON value by its quotes and brackets alone.
class JsonValueEnd {
 public:
  JsonValueEnd() = default;
  JsonValueEnd(char first, size_t max_depth)
      : max_depth_(max_depth), bare_(first != '{' && first != '[' && first != '"') {}

  // Cuts `text` down to the part that belongs to the value. Returns whether the value ends there.
  bool Find(std::string_view& text) {
    if (bare_) {
      const size_t end = text.find_first_of(" \t\r\n,]}");
      text = text.substr(0, end);
      return end != std::string_view::npos;
    }
    for (size_t at = 0; at < text.size();) {
      at = SkipWords(text, at);
      for (const size_t stop = std::min(at + kWord, text.size()); at < stop;) {
        if (Step(text[at++])) {
          text = text.substr(0, at);
          return true;
        }
      }
    }
    return false;
  }

  bool too_deep() const { return max_depth_ == SIZE_MAX; }

 private:
  static constexpr size_t kWord = 8;
  static constexpr uint64_t kOnes = 0x0101010101010101;
  using Bytes = uint8_t __attribute__((vector_size(kWord)));

  // A word with a 1 in each byte that is `wanted`.
  static uint64_t Marks(Bytes bytes, uint8_t wanted) {
    return std::bit_cast<uint64_t>(bytes == wanted) & kOnes;
  }
  static size_t Count(uint64_t marks) { return (marks * kOnes) >> 56; }

  // Does what Step() does, eight bytes at a time and with no branch that depends on them, up to a
  // word that may end the value, pass the depth limit or hold an escaped backslash.
  size_t SkipWords(std::string_view text, size_t at) {
    if (std::endian::native != std::endian::little) return at;
    size_t depth = depth_;
    uint64_t in_string = in_string_;
    uint64_t escaped = escaped_;
    for (; at + kWord <= text.size(); at += kWord) {
      Bytes bytes;
      std::memcpy(&bytes, text.data() + at, kWord);
      const uint64_t backslashes = Marks(bytes, '\\');
      const uint64_t ignored = backslashes << 8 | escaped;
      const uint64_t quotes = Marks(bytes, '"') & ~ignored;
      // The product holds in each byte the count of quotes so far; an odd one is inside a string.
      const uint64_t inside = ((quotes ^ in_string) * kOnes) & kOnes;
      const Bytes folded = bytes | 0x20;  // [ and ] become { and }
      const size_t opened = Count(Marks(folded, '{') & ~(inside | ignored));
      const size_t closed = Count(Marks(folded, '}') & ~(inside | ignored));
      if ((backslashes & ignored) != 0 || closed >= depth || depth + opened > max_depth_) break;
      depth += opened - closed;
      in_string = inside >> 56;
      escaped = backslashes >> 56;
    }
    depth_ = depth;
    in_string_ = in_string != 0;
    escaped_ = escaped != 0;
    return at;
  }

  bool Step(char c) {
    if (escaped_ || c == '\\') {
      escaped_ = !escaped_;
    } else if (c == '"') {
      in_string_ = !in_string_;
      return !in_string_ && depth_ == 0;
    } else if (!in_string_ && (c == '{' || c == '[')) {
      if (++depth_ > max_depth_) max_depth_ = SIZE_MAX;
    } else if (!in_string_ && (c == '}' || c == ']')) {
      return --depth_ == 0;
    }
    return false;
  }

  size_t depth_ = 0;
  size_t max_depth_ = 0;
  bool bare_ = false;  // a number, true, false or null
  bool in_string_ = false;
  bool escaped_ = false;
};

}  // namespace vitals
