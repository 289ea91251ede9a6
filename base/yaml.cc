#include "base/yaml.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.h"
#include "base/yaml_reader.h"

namespace vitals::yaml {
namespace {

template <typename Number, typename... Base>
std::optional<Number> ParseWhole(std::string_view text, Base... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base...);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return number;
}

std::optional<double> ParseDecimal(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const auto number = ParseWhole<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

// Go's integers: 10, -0x1F, 0b11, 0o17 and 017.
std::optional<std::string> IntegerToJson(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  int base = 10;
  if (text.size() > 1 && text[0] == '0') {
    const char mark = static_cast<char>(text[1] | 0x20);
    base = mark == 'x' ? 16 : mark == 'b' ? 2 : 8;
    text.remove_prefix(base != 8 || mark == 'o' ? 2 : 1);
  }
  const auto size = ParseWhole<uint64_t>(text, base);
  if (!size || (negative && *size > uint64_t{1} << 63)) return std::nullopt;
  return Cat(negative && *size != 0 ? "-" : "", *size);
}

std::optional<std::string> NumberToJson(std::string text) {
  if (text.find_first_of("+-.0123456789") != 0) return std::nullopt;
  std::erase(text, '_');
  if (auto integer = IntegerToJson(text)) return integer;
  const auto number = ParseDecimal(text);
  if (!number) return std::nullopt;
  char digits[32];
  return std::string(digits, std::to_chars(std::begin(digits), std::end(digits), *number).ptr);
}

std::optional<std::string> PlainToJson(const std::string& text) {
  constexpr std::string_view kTrue[] = {"true", "True", "TRUE", "yes", "Yes", "YES",
                                        "on",   "On",   "ON",   "y",   "Y"};
  constexpr std::string_view kFalse[] = {"false", "False", "FALSE", "no", "No", "NO",
                                         "off",   "Off",   "OFF",   "n",  "N"};
  if (text.empty()) return std::nullopt;
  if (text[0] <= '9') return NumberToJson(text);
  if (text.size() > 5) return std::nullopt;
  if (std::find(std::begin(kTrue), std::end(kTrue), text) != std::end(kTrue)) return "true";
  if (std::find(std::begin(kFalse), std::end(kFalse), text) != std::end(kFalse)) return "false";
  return std::nullopt;
}

void AppendString(const std::string& text, std::string& out) {
  const auto as_it_is = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), as_it_is)) {
    out.append(1, '"').append(text).append(1, '"');
  } else {
    out += JsonString(text);
  }
}

void AppendJson(const Node& node, std::string& out) {
  if (node.IsNull()) {
    out += "null";
  } else if (node.IsScalar()) {
    const auto typed = node.quoted ? std::nullopt : PlainToJson(node.text);
    if (!typed) return AppendString(node.text, out);
    out += *typed;
  } else {
    out += node.IsMap() ? '{' : '[';
    for (const Node& child : node.children) {
      if (&child != node.children.data()) out += ',';
      if (node.IsMap()) {
        AppendString(child.key, out);
        out += ':';
      }
      AppendJson(child, out);
    }
    out += node.IsMap() ? '}' : ']';
  }
}

}  // namespace

const Node& Node::operator[](std::string_view name) const {
  static const Node kNone;
  if (!IsMap()) return kNone;
  const auto found = std::find_if(children.begin(), children.end(),
                                  [&](const Node& child) { return child.key == name; });
  return found == children.end() ? kNone : *found;
}

std::optional<bool> Node::AsBool() const {
  const std::string word = Lower(text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

std::optional<double> Node::AsNumber() const { return ParseDecimal(text); }

Result<std::vector<Node>> ParseAll(std::string_view text, std::string_view name,
                                   RepeatedKeys repeated) {
  std::vector<Node> documents;
  std::string excess;
  const auto read = Reader(name, repeated).Read(text, 1, [&](Reader::Tree&& tree) {
    if (!excess.empty()) return;
    if (!tree.excess.empty()) {
      excess = Cat(name, ":", tree.excess_line, ": the document is ", tree.excess);
    }
    documents.push_back(std::move(tree.root));
  });
  if (!excess.empty()) return Fail(excess);
  if (!read) return Fail(read.error());
  return documents;
}

Result<Node> Parse(std::string_view text, std::string_view name, RepeatedKeys repeated) {
  auto documents = ParseAll(text, name, repeated);
  if (!documents) return Fail(documents.error());
  if (documents->empty()) return Node();
  if (documents->size() > 1) {
    return Fail(name, ":", (*documents)[1].line,
                ": a second document starts here; the file must hold only one");
  }
  return std::move(documents->front());
}

std::string ToJson(const Node& node) {
  std::string json;
  AppendJson(node, json);
  return json;
}

}  // namespace vitals::yaml
