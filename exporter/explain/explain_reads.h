#pragma once

#include <string_view>

#include "collectors/api/trace.h"

namespace vitals {

// Describes the fields that one rule, metric or collector read. It shows no secret and no free
// text. The only strings that it shows are names, times, durations, the words of a phase or a
// condition, and those that the rule itself spells out.
class ReadDescriber {
 public:
  ReadDescriber(const Field& object, const Strings& hidden) : object_(object), hidden_(hidden) {}

  // For a rule or metric of a config, where a missing field may be a typing mistake. `spelled` is
  // the rule's own text.
  Strings OfConfigured(const Trace::Part& part, std::string_view spelled) const;
  // For built-in code, which looks for many fields that few objects have. The missing ones share a
  // line.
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
