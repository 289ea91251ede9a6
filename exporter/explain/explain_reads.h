#pragma once

#include <string_view>

#include "collectors/api/trace.h"

namespace vitals {

// What one part of the judging read, as lines for people. They show no secret and no free text: of
// text only times, durations, the words of a phase or condition, and what `spelled` itself holds.
class ReadDescriber {
 public:
  ReadDescriber(const Field& object, const Strings& hidden) : object_(object), hidden_(hidden) {}

  // For a rule or metric of a config, whose missing field may be a slip. `spelled` is its own text.
  Strings OfConfigured(const Trace::Part& part, std::string_view spelled) const;
  // For code, which looks for many fields that few objects have.
  Strings OfBuiltIn(const Trace::Part& part) const;

 private:
  bool IsHidden(std::string_view path) const;
  Strings Visible(Strings keys) const;
  std::string Value(const Trace::Read& read, std::string_view spelled) const;
  std::string Hint(const Trace::Read& read) const;

  Field object_;
  const Strings& hidden_;
};

}  // namespace vitals
