#include "collectors/api/resource.h"

#include "base/text.h"

namespace vitals {

std::string_view ApiGroup(std::string_view api_version) {
  const size_t slash = api_version.find('/');
  return slash == std::string_view::npos ? "" : api_version.substr(0, slash);
}

bool IsNamespace(const Resource& resource) {
  return resource.group.empty() && resource.kind == "Namespace";
}

std::string GuessPlural(const std::string& kind) {
  const std::string word = Lower(kind);
  for (const char* ending : {"s", "x", "z", "ch", "sh"}) {
    if (word.ends_with(ending)) return word + "es";
  }
  const bool consonant_y =
      word.size() > 1 && word.back() == 'y' &&
      std::string_view("aeiou").find(word[word.size() - 2]) == std::string::npos;
  return consonant_y ? word.substr(0, word.size() - 1) + "ies" : word + "s";
}

}  // namespace vitals
