#include "exporter/explain/explain_reads.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <re2/re2.h>

#include <algorithm>

#include "collectors/api/plain_text.h"

namespace vitals {
namespace {

constexpr size_t kMostLines = 40;
constexpr size_t kMostNamed = 12;
constexpr size_t kDeepestSearch = 4;

// Whether `text` contains `value` as one or more whole words.
bool Spells(std::string_view text, std::string_view value) {
  const auto inside_word = [&](size_t at) {
    return at < text.size() && absl::ascii_isalnum(text[at]);
  };
  for (size_t at = text.find(value); at != std::string_view::npos; at = text.find(value, at + 1)) {
    if (!inside_word(at - 1) && !inside_word(at + value.size())) return true;
  }
  return false;
}

bool MayShow(const std::string& path, std::string_view text, std::string_view spelled) {
  static const RE2 kOfStatus(
      R"(status(.*[.](phase|state|status|reason|type|\w+(Status|State|Phase))))");
  static const RE2 kShortWord("[A-Za-z_-]{1,64}");
  const bool duration = ParseDuration(text) &&
                        (absl::ascii_isalpha(text.back()) || path.ends_with("observedGeneration"));
  return text.empty() || path == "metadata.name" || path == "metadata.namespace" ||
         ParseTime(text) || duration || Spells(spelled, text) ||
         (RE2::FullMatch(path, kOfStatus) && RE2::FullMatch(std::string(text), kShortWord));
}

// Returns the path of a field with this key anywhere below `map`, or an empty string.
std::string Search(const Field& map, const std::string& path, std::string_view key, size_t depth) {
  if (depth == 0 || map.type() != Field::Type::kMap) return "";
  if (map[key]) return Cat(path, ".", key);
  for (const auto& [name, inner] : map.Members()) {
    if (!IsPlainWord(name)) continue;
    if (auto found = Search(inner, Cat(path, ".", name), key, depth - 1); !found.empty())
      return found;
  }
  return "";
}

// Returns the key among `beside` that is close enough for a typing mistake, or an empty string.
std::string NearMiss(const std::string& key, const Strings& beside) {
  const std::string nearest = Nearest(CutAt(key, 128), beside);
  const size_t allowed = key.size() < 4 ? 0 : 2;
  return !nearest.empty() && EditDistance(Lower(CutAt(key, 128)), Lower(nearest)) <= allowed
             ? nearest
             : "";
}

void Limit(Strings& lines, bool cut_short) {
  if (lines.size() <= kMostLines && !cut_short) return;
  lines.resize(std::min(lines.size(), kMostLines));
  lines.emplace_back("and more");
}

}  // namespace

bool ReadDescriber::IsHidden(std::string_view path) const {
  const std::string ended = Cat(".", path, ".");
  return std::ranges::any_of(hidden_, [&](const std::string& key) {
    return std::ranges::any_of(
        Strings{Cat(".", key, "."), Cat(".", key, "["), Cat("['", key, "']")},
        [&](const std::string& step) { return ended.find(step) != std::string::npos; });
  });
}

Strings ReadDescriber::Visible(Strings keys) const {
  std::erase_if(keys, [&](const std::string& key) { return Contains(hidden_, key); });
  return keys;
}

std::string ReadDescriber::Value(const Trace::Read& read, std::string_view spelled) const {
  const Field value = read.value.Verbatim().Hiding(hidden_);
  switch (value.type()) {
    case Field::Type::kBool:
      return value.AsBool() == true ? "true" : "false";
    case Field::Type::kNumber:
      return absl::StrFormat("%.15g", value.AsNumber().value_or(0));
    case Field::Type::kText:
      return MayShow(read.path, value.TextOr(), spelled) ? JsonString(Shorten(value.TextOr(), 128))
                                                         : "text (not shown)";
    case Field::Type::kList:
      return Cat("a list of ", Count(value.Size(), "item"));
    default:
      return Cat("a map of ", Count(value.Size(), "key"));
  }
}

std::string ReadDescriber::Hint(const Trace::Read& read) const {
  const Strings beside = Visible(read.beside);
  std::string meant = NearMiss(read.key, beside);
  for (const char* top : {"status", "spec", "metadata"}) {
    if (!meant.empty() || read.path.ends_with(']')) break;
    meant = Search(object_.Hiding(hidden_)[top], top, read.key, kDeepestSearch);
  }
  if (!meant.empty()) return Cat("; did you mean `", meant, "`?");
  if (beside.empty()) return "";
  if (beside.size() == 1) return Cat("; there is only `", beside.front(), "`");
  return Cat("; the nearest is `", Nearest(CutAt(read.key, 128), beside), "`, of ",
             JoinFirst(beside, kMostNamed));
}

Strings ReadDescriber::OfConfigured(const Trace::Part& part, std::string_view spelled) const {
  Strings lines;
  for (const Trace::Read& read : part.reads) {
    if (lines.size() > kMostLines) break;
    const std::string what = IsHidden(read.path) ? "hidden, since it can hold a secret"
                             : read.value        ? Value(read, spelled)
                                                 : Cat("missing", Hint(read));
    lines.push_back(Cat("`", read.path, "` is ", what));
  }
  Limit(lines, part.cut_short);
  return lines;
}

Strings ReadDescriber::OfBuiltIn(const Trace::Part& part) const {
  Strings lines;
  Strings missing;
  for (const Trace::Read& read : part.reads) {
    if (IsHidden(read.path) || read.path.starts_with("metadata.managedFields[")) continue;
    // A neighbouring key that the collector also reads is a real field, and so is not suggested as
    // a misspelling of the missing one.
    Strings unread = Visible(read.beside);
    std::erase_if(unread, [&](const std::string& key) {
      return std::ranges::any_of(part.reads,
                                 [&](const Trace::Read& other) { return Spells(other.path, key); });
    });
    if (read.value) {
      lines.push_back(Cat("`", read.path, "` is ", Value(read, "")));
    } else if (const std::string near = NearMiss(read.key, unread); !near.empty()) {
      lines.push_back(Cat("`", read.path, "` is missing; the object has `", near, "`"));
    } else {
      missing.push_back(Cat("`", read.path, "`"));
    }
  }
  Limit(lines, part.cut_short);
  if (!missing.empty()) lines.push_back(Cat("missing: ", JoinFirst(missing, kMostNamed)));
  return lines;
}

}  // namespace vitals
