#include "base/text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <unistr.h>

#include <algorithm>
#include <numeric>

#include "base/result.h"

namespace vitals {
namespace {

const uint8_t* Bytes(std::string_view text) {
  return reinterpret_cast<const uint8_t*>(text.data());
}

// Calls `visit` with each character and its bytes; a bad byte is U+FFFD.
template <typename Visitor>
void ForEachCharacter(std::string_view text, Visitor visit) {
  while (!text.empty()) {
    ucs4_t character = 0;
    const int size = u8_mbtoucr(&character, Bytes(text), text.size());
    if (size > 0) {
      visit(character, text.substr(0, size));
    } else {
      visit(0xFFFD, "\uFFFD");
    }
    text.remove_prefix(std::max(size, 1));
  }
}

bool MovesTheCursor(ucs4_t c) {
  const bool control = c < 0x20 || (c >= 0x7F && c <= 0x9F);
  const bool separator_or_direction = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return control || separator_or_direction;
}

}  // namespace

std::optional<size_t> FindBadUtf8(std::string_view text) {
  const uint8_t* bad = u8_check(Bytes(text), text.size());
  if (bad == nullptr) return std::nullopt;
  return bad - Bytes(text);
}

std::string RepairUtf8(std::string_view text) {
  std::string out;
  ForEachCharacter(text, [&](ucs4_t, std::string_view bytes) { out += bytes; });
  return out;
}

std::string Printable(std::string_view text) {
  std::string out;
  ForEachCharacter(text, [&](ucs4_t c, std::string_view bytes) {
    if (!MovesTheCursor(c)) {
      out += bytes;
    } else if (c == '\n') {
      out += "\\n";
    } else {
      out += c < 0x100 ? absl::StrFormat("\\x%02x", c) : absl::StrFormat("\\u%04x", c);
    }
  });
  return out;
}

std::string_view CutAt(std::string_view text, size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xC0) == 0x80) --bytes;
  return text.substr(0, bytes);
}

std::string Shorten(std::string_view text, size_t bytes) {
  constexpr std::string_view kEllipsis = "…";
  if (text.size() <= bytes) return std::string(text);
  return Cat(CutAt(text, bytes - std::min(bytes, kEllipsis.size())), kEllipsis);
}

std::string JsonString(std::string_view text) {
  std::string out = "\"";
  ForEachCharacter(text, [&](ucs4_t c, std::string_view bytes) {
    if (c == '"' || c == '\\') out += '\\';
    if (MovesTheCursor(c)) {
      out += absl::StrFormat("\\u%04x", c);
    } else {
      out += bytes;
    }
  });
  out += '"';
  return out;
}

std::string Lower(std::string_view text) { return absl::AsciiStrToLower(Piece(text)); }

bool SameIgnoringCase(std::string_view a, std::string_view b) {
  return a.size() == b.size() && absl::EqualsIgnoreCase(Piece(a), Piece(b));
}

std::string_view Trim(std::string_view text) {
  const absl::string_view trimmed = absl::StripAsciiWhitespace(Piece(text));
  return {trimmed.data(), trimmed.size()};
}

std::string CollapseSpace(std::string_view text) {
  std::string line(text);
  std::ranges::replace(line, '\n', ' ');
  absl::RemoveExtraAsciiWhitespace(&line);
  return line;
}

std::string WithDetail(std::string_view reason, std::string_view detail) {
  return detail.empty() ? Cat(reason) : Cat(reason, " (", detail, ")");
}

Strings Split(std::string_view text, char separator) {
  Strings parts = absl::StrSplit(Piece(text), separator, absl::SkipWhitespace());
  for (std::string& part : parts) absl::StripAsciiWhitespace(&part);
  return parts;
}

std::string Join(const Strings& parts, std::string_view separator) {
  return absl::StrJoin(parts, Piece(separator));
}

std::string Count(size_t number, std::string_view noun) {
  return Cat(number, " ", noun, number == 1 ? "" : "s");
}

std::string FirstOf(const std::string& first, size_t total) {
  return total == 1 ? first : Cat(first, " (and ", total - 1, " more, in the log)");
}

std::string JoinFirst(const Strings& items, size_t most) {
  if (items.size() <= most) return Join(items, ", ");
  return Cat(Join({items.begin(), items.begin() + static_cast<ptrdiff_t>(most)}, ", "), " and ",
             items.size() - most, " more");
}

bool Contains(const Strings& list, std::string_view text) {
  return std::find(list.begin(), list.end(), text) != list.end();
}

size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string Nearest(std::string_view text, const Strings& choices) {
  constexpr size_t kLongestCompared = 100;
  const std::string wanted = Lower(text.substr(0, kLongestCompared));
  const auto best = std::min_element(choices.begin(), choices.end(), [&](auto& a, auto& b) {
    return EditDistance(wanted, Lower(a)) < EditDistance(wanted, Lower(b));
  });
  return best == choices.end() ? "" : *best;
}

}  // namespace vitals
