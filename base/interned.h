#pragma once

#include <string>
#include <string_view>

#include "base/shared.h"

namespace vitals {

// Text that many objects have, such as a reason, in the size of a pointer. It is stored once, and
// freed some time after its last use.
class Interned {
 public:
  Interned() = default;
  explicit Interned(std::string_view text);

  // Cheaper than making a new one, if the text is the same.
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
