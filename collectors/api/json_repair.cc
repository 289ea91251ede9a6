#include "collectors/api/json_repair.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>

#include <algorithm>
#include <cmath>

#include "base/result.h"
#include "base/text.h"

namespace vitals {
namespace {

// Whether `text` starts with \uDXXX, its second digit being one of `digits`.
bool StartsWithSurrogate(std::string_view text, std::string_view digits) {
  return text.size() >= 6 && (text.starts_with("\\ud") || text.starts_with("\\uD")) &&
         digits.find(text[3]) != std::string_view::npos;
}

// Each of these copies from the start of `rest` and returns how much it took.

size_t CopyEscape(std::string_view rest, std::string& out) {
  const bool high = StartsWithSurrogate(rest, "89abAB");
  const bool paired = high && StartsWithSurrogate(rest.substr(6), "cdefCDEF");
  if (!paired && (high || StartsWithSurrogate(rest, "cdefCDEF"))) {
    out += "\uFFFD";
    return 6;
  }
  const std::string_view escape = rest.substr(0, paired ? 12 : 2);
  out += escape;
  return escape.size();
}

size_t CopyString(std::string_view rest, std::string& out) {
  out += '"';
  for (size_t i = 1; i < rest.size();) {
    const char c = rest[i];
    if (c == '\\') {
      i += CopyEscape(rest.substr(i), out);
      continue;
    }
    ++i;
    if (static_cast<unsigned char>(c) < 0x20) {
      out += absl::StrFormat("\\u%04x", c);
    } else {
      out += c;
    }
    if (c == '"') return i;
  }
  return rest.size();
}

size_t CopyNumber(std::string_view rest, std::string& out) {
  const std::string_view token = rest.substr(0, rest.find_first_not_of("0123456789+-.eE"));
  double value = 0;
  int64_t exact = 0;
  if (absl::SimpleAtoi(Piece(token), &exact) || !absl::SimpleAtod(Piece(token), &value)) {
    out += token;
  } else if (std::isfinite(value)) {
    out += absl::StrFormat("%.17e", value);
  } else {
    out += "\"out of range\"";
  }
  return token.size();
}

}  // namespace

std::string RepairJson(std::string_view json) {
  const std::string text = RepairUtf8(json);
  std::string out;
  for (std::string_view rest = text; !rest.empty();) {
    const char c = rest.front();
    if (c == '"') {
      rest.remove_prefix(CopyString(rest, out));
    } else if (c == '-' || (c >= '0' && c <= '9')) {
      rest.remove_prefix(CopyNumber(rest, out));
    } else {
      out += c;
      rest.remove_prefix(1);
    }
  }
  return out;
}

}  // namespace vitals
