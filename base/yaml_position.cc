// Maps an offset in a scalar's value back to a position in the file. libyaml reports only where the
// scalar starts, so its quotes, escapes and folded lines must be retraced.

#include <absl/strings/ascii.h>

#include "base/yaml.h"

namespace vitals::yaml {
namespace {

class Place {
 public:
  explicit Place(std::string_view file) : rest_(file) {
    if (rest_.starts_with("\uFEFF")) rest_.remove_prefix(3);
  }

  bool AtEnd() const { return rest_.empty(); }
  char Peek(size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }
  Position position() const { return position_; }

  void Advance() {
    if (AtEnd()) return;
    const bool line_ends = Peek() == '\n' || (Peek() == '\r' && Peek(1) != '\n');
    rest_.remove_prefix(1);
    if (line_ends) {
      position_ = {position_.line + 1, 1};
    } else if ((Peek() & 0xC0) != 0x80) {
      ++position_.column;
    }
  }
  template <typename Test>
  void AdvanceWhile(Test test) {
    while (!AtEnd() && test()) Advance();
  }

 private:
  std::string_view rest_;
  Position position_{1, 1};
};

bool IsSpace(char c) { return absl::ascii_isspace(c); }

}  // namespace

Position Locate(std::string_view file, const Node& scalar, size_t offset) {
  Place place(file);
  place.AdvanceWhile([&] {
    return place.position().line < scalar.start.line ||
           place.position().column < scalar.start.column;
  });
  while (place.Peek() == '&' || place.Peek() == '!') {  // an anchor or a tag
    place.AdvanceWhile([&] { return !IsSpace(place.Peek()); });
    place.AdvanceWhile([&] { return IsSpace(place.Peek()); });
  }
  const char style = place.Peek();
  if (style == '"' || style == '\'') place.Advance();
  if (style == '|' || style == '>') place.AdvanceWhile([&] { return place.Peek() != '\n'; });

  // Apart from white space, each character of the value appears in the file, in the same order.
  for (size_t i = 0; i <= offset && i < scalar.text.size(); ++i) {
    const char wanted = scalar.text[i];
    if (IsSpace(wanted)) continue;
    place.AdvanceWhile([&] { return IsSpace(place.Peek()); });
    while (style == '"' && place.Peek() == '\\' && place.Peek(1) != '\\' && place.Peek(1) != '"' &&
           place.Peek(1) != '/') {
      // After a numeric escape the two no longer line up, so its position is the best answer.
      if (place.Peek(1) == 'x' || place.Peek(1) == 'u' || place.Peek(1) == 'U') {
        return place.position();
      }
      place.Advance();
      place.Advance();
      place.AdvanceWhile([&] { return IsSpace(place.Peek()); });
    }
    if (i == offset) break;
    if ((style == '"' && place.Peek() == '\\') || (style == '\'' && wanted == '\''))
      place.Advance();
    place.Advance();
  }
  return place.position();
}

}  // namespace vitals::yaml
