#include "base/yaml_events.h"

#include <absl/strings/str_format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/result.h"
#include "base/text.h"

namespace vitals::yaml {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

bool LooksLikeJson(std::string_view text) {
  if (text.starts_with("---")) text.remove_prefix(3);
  const size_t start = text.find_first_not_of(kSpace);
  return start != std::string_view::npos && (text[start] == '{' || text[start] == '[');
}

// Returns the code unit if `text` starts with a surrogate escape, \uD800 to \uDFFF.
std::optional<unsigned> Surrogate(std::string_view text) {
  if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
  unsigned code = 0;
  std::from_chars(text.data() + 2, text.data() + 6, code, 16);
  if (code < 0xD800 || code > 0xDFFF) return std::nullopt;
  return code;
}

// Copies one character or escape of a JSON string as YAML spells it, and returns its length.
size_t RespellCharacter(std::string_view text, std::string& out) {
  const auto escape = [&](unsigned code, size_t length) {
    absl::StrAppendFormat(&out, "\\U%08X", code);
    return length;
  };
  const auto byte = [&](size_t i) { return i < text.size() ? static_cast<uint8_t>(text[i]) : 0U; };
  if (const auto high = Surrogate(text)) {
    const auto low = Surrogate(text.substr(6));
    if (*high >= 0xDC00 || !low || *low < 0xDC00) return escape(0xFFFD, 6);
    return escape(0x10000 + ((*high - 0xD800) << 10) + (*low - 0xDC00), 12);
  }
  // JSON allows these as they are; to YAML they are control characters or line breaks.
  if (byte(0) == 0x7F) return escape(0x7F, 1);
  if (byte(0) == 0xC2 && byte(1) >= 0x80 && byte(1) < 0xA0) return escape(byte(1), 2);
  if (text.starts_with("\u2028")) return escape(0x2028, 3);
  if (text.starts_with("\u2029")) return escape(0x2029, 3);
  const std::string_view same = text.substr(0, text[0] == '\\' ? 2 : 1);
  out += same;
  return same.size();
}

// Rewrites the few JSON constructs that YAML 1.1 does not accept. Line numbers are preserved.
std::string RespellJson(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  bool in_string = false;
  for (size_t i = 0; i < text.size();) {
    if (text[i] == '"') {
      in_string = !in_string;
      out += text[i++];
      const size_t next = in_string ? text.size() : text.find_first_not_of(kSpace, i);
      // YAML wants the colon on the line of its key.
      if (next < text.size() && text[next] == ':') {
        out.append(":").append(text.substr(i, next - i));
        i = next + 1;
      }
    } else if (in_string) {
      i += RespellCharacter(text.substr(i), out);
    } else {
      out += text[i++];
    }
  }
  // YAML allows tabs only between the outermost brackets.
  const auto first = static_cast<ptrdiff_t>(out.find_first_of("{["));
  const auto last = static_cast<ptrdiff_t>(out.find_last_not_of(kSpace));
  std::replace(out.begin(), out.begin() + first, '\t', ' ');
  std::replace(out.begin() + last, out.end(), '\t', ' ');
  return out;
}

std::string_view LineOf(std::string_view text, size_t index) {
  for (; index > 0; --index) {
    const size_t end = text.find('\n');
    if (end == std::string_view::npos) return {};
    text.remove_prefix(end + 1);
  }
  return text.substr(0, text.find('\n'));
}

bool IndentedWithTab(std::string_view line) {
  const size_t start = line.find_first_not_of(' ');
  return start != std::string_view::npos && line[start] == '\t';
}

struct Slip {
  std::string_view context;  // parts of libyaml's wording
  std::string_view problem;
  bool at_context;  // the mistake is where the construct began
  std::string_view cause;
};

constexpr Slip kSlips[] = {
    {"quoted scalar", "found unexpected", true, "the quote that opens here is never closed"},
    {"quoted scalar", "", false,
     "a backslash in double quotes must start a valid escape; use single quotes"},
    {"simple key", "", true,
     "expected \"key: value\"; is a colon, or the space after it, missing?"},
    {"flow sequence", "", true, "the [ that opens here lacks a comma or its ]"},
    {"flow mapping", "", true, "the { that opens here lacks a comma or its }"},
    {"flow node", "", false, "a value is missing between brackets, or they are never closed"},
    {"", "mapping values are not allowed", false,
     "a key cannot start here; check the indentation and the line above, and quote a value that "
     "holds \": \""},
    {"", "sequence entries are not allowed", false, "a list must start on a line of its own"},
    {"block mapping", "", false,
     "expected a key; check the indentation, and any quotes or brackets on this line"},
    {"block collection", "", false, "expected \"- \" and a list item; check the indentation"},
    {"an alias", "", false, "a value that starts with * must be in quotes"},
    {"an anchor", "", false, "a value that starts with & must be in quotes"},
    {"a tag", "", false, "a value that starts with ! must be in quotes"},
    {"", "cannot start any token", false, "a value that starts with @, ` or % must be in quotes"},
    {"", "<document start>", false,
     "text follows the end of the document; check the indentation, or put --- before it"},
};

}  // namespace

Events::Events(std::string_view text, int first_line) : text_(text), first_line_(first_line) {
  if (LooksLikeJson(text)) text_ = respelled_ = RespellJson(text);
  if (text_.empty()) text_ = "";  // libyaml takes no null pointer
  yaml_parser_initialize(&parser_);
  yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text_.data()),
                               text_.size());
}

Events::~Events() {
  yaml_event_delete(&event_);
  yaml_parser_delete(&parser_);
}

bool Events::Next() {
  yaml_event_delete(&event_);
  return yaml_parser_parse(&parser_, &event_) != 0;
}

std::string Events::Error() const {
  const auto at = [&](size_t index, std::string_view cause) {
    return Cat(first_line_ + index, ": ", cause);
  };
  const std::string_view problem = parser_.problem != nullptr ? parser_.problem : "out of memory";
  const std::string_view context = parser_.context != nullptr ? parser_.context : "";
  if (parser_.error == YAML_READER_ERROR) {
    const std::string_view before = text_.substr(0, parser_.problem_offset);
    return at(std::count(before.begin(), before.end(), '\n'),
              problem.starts_with("control")
                  ? "a control character, which YAML does not allow; is this a text file?"
                  : "the text is not UTF-8; save the file as UTF-8");
  }
  const size_t line = parser_.problem_mark.line;
  if (problem.find("tab character") != std::string_view::npos ||
      (respelled_.empty() && IndentedWithTab(LineOf(text_, line)))) {
    return at(line, "indented with a tab; YAML allows only spaces");
  }
  // libyaml often reports a // comment or a no-break space only a line or two later.
  for (size_t index = line - std::min<size_t>(line, 2); index <= line; ++index) {
    const std::string_view suspect = Trim(LineOf(text_, index));
    if (suspect.starts_with("//")) return at(index, "a comment starts with #, not //");
    if (suspect.starts_with("\u00A0") || suspect.find(":\u00A0") != std::string_view::npos) {
      return at(index, kNoBreakSpace);
    }
  }
  if (LineOf(text_, line).starts_with("```")) return at(line, "a Markdown code fence; remove it");
  for (const Slip& slip : kSlips) {
    if (context.find(slip.context) != std::string_view::npos &&
        problem.find(slip.problem) != std::string_view::npos) {
      return at(slip.at_context ? parser_.context_mark.line : line, slip.cause);
    }
  }
  return at(line, Cat("not valid YAML: ", problem));
}

}  // namespace vitals::yaml
