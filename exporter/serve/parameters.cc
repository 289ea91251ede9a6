#include "exporter/serve/parameters.h"

#include <absl/strings/numbers.h>

#include <algorithm>

namespace vitals {

ParameterReader::ParameterReader(const Parameters& given, const Strings& known) : given_(given) {
  const auto unknown =
      std::ranges::find_if(given, [&](const auto& one) { return !Contains(known, one.first); });
  if (unknown == given.end()) return;
  Refuse(Cat("unknown parameter \"", Shorten(unknown->first, 60), "\"; the nearest is \"",
             Nearest(unknown->first, known), "\""));
}

void ParameterReader::Read(const std::string& name, size_t& number) {
  const std::string text = Text(name);
  if (!text.empty() && !absl::SimpleAtoi(text, &number)) Refuse(name + " must be a whole number");
}

void ParameterReader::Read(const std::string& name, bool& flag) {
  const std::string text = Text(name);
  flag = Has(name);
  if (!text.empty() && !absl::SimpleAtob(text, &flag)) Refuse(name + " must be true or false");
}

void ParameterReader::Refuse(std::string error) {
  if (error_.empty()) error_ = std::move(error);
}

}  // namespace vitals
