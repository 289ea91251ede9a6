#pragma once

#include <string_view>

// An operator can write a sentence wherever a word belongs, and a sentence can quote a secret. So
// text from an object is shown only if it passes this one test. Field::Plain() applies it to every
// read.
namespace vitals {

// What stands in the place of free text.
inline constexpr std::string_view kFreeText = "…";

// Whether the text looks like a reason, phase, version or name, perhaps after a domain: NotReady,
// HEALTH_OK, v1.2.0+b1, cnpg.io/hibernation. URLs and "user:password" do not.
bool IsPlainWord(std::string_view text);

// The text if it is empty or a plain word, else kFreeText.
inline std::string_view PlainText(std::string_view text) {
  return text.empty() || IsPlainWord(text) ? text : kFreeText;
}

}  // namespace vitals
