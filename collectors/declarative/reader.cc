#include "collectors/declarative/reader.h"

#include <algorithm>

namespace vitals::declarative {

using yaml::Node;

void Reader::Error(const Node& at, std::string_view cause) {
  ++errors_;
  mistakes_.push_back({Cat(file_, ":", std::max(at.line, 1), ": ", cause)});
}

void Reader::Warn(const Node& at, std::string_view cause) {
  mistakes_.push_back({Cat(file_, ":", std::max(at.line, 1), ": ", cause), true});
}

bool Reader::Map(const Node& node, std::string_view what, const Strings& keys,
                 UnknownKeys unknown) {
  if (!node.IsMap()) {
    Error(node, Cat(what, " must be a map with the keys ", Join(keys, ", ")));
    return false;
  }
  for (const Node& child : node.children) {
    if (Contains(keys, child.key)) continue;
    const std::string cause = Cat("unknown key ", Quoted(child.key), " in ", what,
                                  "; the nearest is ", Quoted(Nearest(child.key, keys)));
    if (unknown == UnknownKeys::kWarn) {
      Warn(child, cause);
    } else {
      Error(child, cause);
    }
  }
  return true;
}

bool Reader::Expect(const Node& node, Node::Type type, std::string_view shape) {
  if (node.type != type && !node.IsNull()) Error(node, Cat(Quoted(node.key), " must be ", shape));
  return node.type == type;
}

std::span<const Node> Reader::Members(const Node& node) {
  if (!Expect(node, Node::Type::kMap, "a map")) return {};
  return node.children;
}

std::span<const Node> Reader::Items(const Node& node) {
  if (!Expect(node, Node::Type::kList, "a list, as in [a, b]")) return {};
  return node.children;
}

Strings Reader::Texts(const Node& node) {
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

std::string Reader::Text(const Node& node, std::string_view absent) {
  return Expect(node, Node::Type::kScalar, "text") ? node.text : std::string(absent);
}

std::optional<bool> Reader::Bool(const Node& node) {
  const auto value = node.AsBool();
  if (!value && !node.IsNull()) Error(node, Cat(Quoted(node.key), " must be true or false"));
  return value;
}

}  // namespace vitals::declarative
