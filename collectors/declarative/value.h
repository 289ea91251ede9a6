#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "collectors/api/field.h"

// How kube-state-metrics' format reads a JSON value: as a number, as a label's text, or in a
// comparison with a value from the config.
namespace vitals::declarative {

// Converts text to a number. It may be a word such as "True", a time, a quantity, a percentage or a
// float.
std::optional<double> ParseValue(std::string_view text);
std::optional<double> ToNumber(const Field& field);
std::optional<double> ToSeconds(const Field& field);

// Formats a value as Go does: a list as "[a b]" and a map as "map[a:1 b:2]".
void AppendText(const Field& field, std::string& out);
// A map's members, in the byte order of their keys.
std::vector<std::pair<std::string_view, Field>> SortedMembers(const Field& map);

// The `v` of a selector `[k=v]` or of a health rule's `equals`.
class Expected {
 public:
  Expected() = default;
  explicit Expected(std::string text);

  bool Matches(const Field& field) const;
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::optional<double> number_;
  std::optional<bool> letter_;  // "t" or "f"
  bool unknown_ = false;
};

}  // namespace vitals::declarative
