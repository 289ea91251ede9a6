#pragma once

#include <string>
#include <string_view>

#include "base/shared.h"

namespace vitals {

// A pointer-sized handle to text that many objects share, such as a reason. The text is stored
// once, and freed some time after its last use.
class Interned {
 public:
  Interned() = default;
  explicit Interned(std::string_view text);

  // Skips the pool and its lock if the text has not changed.
  void Set(std::string_view text) {
    if (text != view()) *this = Interned(text);
  }

  std::string_view view() const { return text_ ? *text_ : std::string_view(); }
  bool empty() const { return !text_; }
  bool operator==(const Interned& other) const { return text_.get() == other.text_.get(); }

 private:
  Shared<std::string> text_;
};

}  // namespace vitals
