#include "base/typed_reader.h"

#include <algorithm>
#include <cmath>

#include "base/files.h"

namespace vitals::yaml {
namespace {

// The path from `from` down to `wanted`, or nothing if `wanted` is not inside it.
std::optional<std::string> PathTo(const Node& wanted, const Node& from) {
  if (&wanted == &from) return "";
  for (const Node& child : from.children) {
    const auto rest = PathTo(wanted, child);
    if (!rest) continue;
    return from.IsList() ? Cat("[", &child - from.children.data(), "]", *rest)
                         : Cat(".", Printable(Shorten(child.key, 80)), *rest);
  }
  return std::nullopt;
}

}  // namespace

TypedReader TypedReader::ForSetting(std::string key) const {
  TypedReader reader(file_, *mistakes_);
  reader.setting_ = std::move(key);
  return reader;
}

std::string TypedReader::Place(const Node& node) const {
  if (root_ != nullptr) return Cat(root_->key, PathTo(node, *root_).value_or(""));
  if (node.line == 0 && setting_) return file_;
  return Cat(file_, ":", std::max(node.line, 1));
}

void TypedReader::Note(const Node& at, std::string_view cause, bool warning) {
  const bool keyed = at.line != 0 && setting_ && !setting_->empty();
  const std::string key = keyed ? Cat(Printable(Shorten(*setting_, 120)), ": ") : "";
  Add(Cat(Place(at), ": ", key, cause), warning);
}

void TypedReader::Note(const Node& in, size_t offset, std::string_view cause, bool warning) {
  if (root_ != nullptr) {
    if (const std::string key = Cat(in.key, ": "); cause.starts_with(key))
      cause.remove_prefix(key.size());
    return Add(Cat(Place(in), ", at character ", offset + 1, ": ", cause), warning);
  }
  const Position at = Locate(text_, in, offset);
  Add(Cat(file_, ":", at.line, ":", at.column, ": ", cause), warning);
}

void TypedReader::Add(std::string message, bool warning) {
  if (strict_ || !warning) ++errors_;
  mistakes_->push_back({std::move(message), warning && !strict_});
}

void TypedReader::Error(const Node& at, std::string_view cause) { Note(at, cause, false); }

void TypedReader::Warn(const Node& at, std::string_view cause) { Note(at, cause, true); }

void TypedReader::Error(const Node& in, size_t offset, std::string_view cause) {
  Note(in, offset, cause, false);
}

void TypedReader::Warn(const Node& in, size_t offset, std::string_view cause) {
  Note(in, offset, cause, true);
}

void TypedReader::Mismatch(const Node& node, std::string_view expected) {
  if (!setting_) {
    if (!node.IsNull()) Error(node, Cat(Quoted(node.key), " must be ", expected));
    return;
  }
  const std::string found = node.IsMap()    ? "a map"
                            : node.IsList() ? "a list"
                            : node.IsNull() ? "nothing"
                                            : Quoted(node.text);
  Error(node, Cat("expected ", expected, ", found ", found));
}

bool TypedReader::Map(const Node& node, std::string_view what, const Strings& keys) {
  if (!node.IsMap()) {
    Error(node, Cat(what, " must be a map with the keys ", Join(keys, ", ")));
    return false;
  }
  for (const Node& child : node.children) {
    if (Contains(keys, child.key)) continue;
    const std::string cause = Cat("unknown key ", Quoted(child.key), " in ", what,
                                  "; the nearest is ", Quoted(Nearest(child.key, keys)));
    refuses_unknown_keys_ ? Error(child, cause) : Warn(child, cause);
  }
  return true;
}

bool TypedReader::Expect(const Node& node, Node::Type type, std::string_view expected) {
  if (node.type != type) Mismatch(node, expected);
  return node.type == type;
}

std::span<const Node> TypedReader::Members(const Node& node) {
  if (!Expect(node, Node::Type::kMap, "a map")) return {};
  return node.children;
}

std::span<const Node> TypedReader::Items(const Node& node) {
  if (!Expect(node, Node::Type::kList, "a list, as in [a, b]")) return {};
  return node.children;
}

Strings TypedReader::Texts(const Node& node) {
  Strings texts;
  for (const Node& item : Items(node)) {
    if (item.IsScalar()) {
      texts.push_back(item.text);
    } else {
      Error(item, Cat("each item of ", Quoted(node.key), " must be text; put it in quotes"));
    }
  }
  return texts;
}

std::string TypedReader::Text(const Node& node, std::string_view absent) {
  return Expect(node, Node::Type::kScalar, "text") ? node.text : std::string(absent);
}

std::optional<bool> TypedReader::Bool(const Node& node) {
  const auto value = node.AsBool();
  if (!value) Mismatch(node, "true or false");
  return value;
}

std::optional<int> TypedReader::Integer(const Node& node, int least, int most) {
  const auto value = node.AsNumber();
  if (value && *value == std::floor(*value) && *value >= least && *value <= most) {
    return static_cast<int>(*value);
  }
  Mismatch(node, Cat("a whole number from ", least, " to ", most));
  return std::nullopt;
}

std::optional<Duration> TypedReader::Length(const Node& node, Duration least) {
  constexpr Duration kLongest = 3650 * kDay;
  const auto value = ParseDuration(Trim(node.text));
  if (value && *value >= least && *value <= kLongest) return value;
  Mismatch(node, !value           ? "a duration such as 30s, 5m or 1h30m"
                 : *value < least ? Cat("at least ", least.count(), "s")
                                  : Cat("at most ", kLongest / kDay, "d"));
  return std::nullopt;
}

std::optional<WallTime> TypedReader::Time(const Node& node) {
  const auto value = ParseTime(Trim(node.text));
  if (!value) Mismatch(node, "an RFC 3339 time such as 2026-01-15T12:00:00Z");
  return value;
}

std::optional<size_t> TypedReader::Choice(const Node& node, const Strings& choices) {
  const std::string expected = Cat("one of ", Join(choices, ", "));
  if (!Expect(node, Node::Type::kScalar, expected)) return std::nullopt;
  const std::string_view text = Trim(node.text);
  const auto found = std::ranges::find_if(
      choices, [&](const std::string& choice) { return SameIgnoringCase(choice, text); });
  if (found != choices.end()) return found - choices.begin();
  Error(node, Cat(Quoted(text), " is not ", expected, Suggestion(text, choices)));
  return std::nullopt;
}

std::string TypedReader::Path(const Node& node) { return PathBeside(file_, Text(node)); }

}  // namespace vitals::yaml
