#include "exporter/source/versions.h"

#include <re2/re2.h>

#include <string>
#include <tuple>

namespace vitals {
namespace {

std::tuple<int, int, int> Rank(std::string_view version) {
  static const RE2 kStable(R"(v(\d+))");
  static const RE2 kEarly(R"(v(\d+)(alpha|beta)(\d+))");
  const re2::StringPiece text(version.data(), version.size());
  int major = 0;
  int minor = 0;
  std::string stage;
  if (RE2::FullMatch(text, kStable, &major)) return {3, major, 0};
  if (RE2::FullMatch(text, kEarly, &major, &stage, &minor))
    return {stage == "beta" ? 2 : 1, major, minor};
  return {};
}

}  // namespace

bool IsPreferredVersion(std::string_view a, std::string_view b) {
  return Rank(a) != Rank(b) ? Rank(a) > Rank(b) : a < b;
}

}  // namespace vitals
