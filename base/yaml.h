#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

// YAML, and so JSON, as a tree that knows its lines. Aliases and `<<` are expanded, within the
// limits of base/limits.h. Errors read "NAME:LINE: cause" and never quote the input.
namespace vitals::yaml {

// Both count from 1, and the column in characters.
struct Position {
  int line = 0;
  int column = 0;
};

struct Node {
  enum class Type { kNull, kScalar, kList, kMap };

  Type type = Type::kNull;
  int line = 0;                // from 1; for a map's entry, the line of its key
  std::string key;             // set on the children of a map
  std::string text;            // a scalar as it is spelled
  bool quoted = false;         // a scalar that is text whatever it spells
  bool anchored = false;       // it is marked with &NAME
  std::vector<Node> children;  // in the order of the file
  Position start;              // of a scalar, with its quote

  bool IsNull() const { return type == Type::kNull; }
  bool IsScalar() const { return type == Type::kScalar; }
  bool IsList() const { return type == Type::kList; }
  bool IsMap() const { return type == Type::kMap; }

  // A null node if this is no map or has no such key.
  const Node& operator[](std::string_view name) const;
  // true/false, yes/no or on/off, in any letter case.
  std::optional<bool> AsBool() const;
  std::optional<double> AsNumber() const;
};

enum class RepeatedKeys { kRefuse, kLastWins };

// Every document that is not empty.
Result<std::vector<Node>> ParseAll(std::string_view text, std::string_view name,
                                   RepeatedKeys repeated = RepeatedKeys::kRefuse);
// A second document is an error; none gives a null node.
Result<Node> Parse(std::string_view text, std::string_view name,
                   RepeatedKeys repeated = RepeatedKeys::kRefuse);

// Where the byte at `offset` of a scalar's text stands in the `file` that it was parsed from.
Position Locate(std::string_view file, const Node& scalar, size_t offset);

// Types unquoted scalars as kubectl does.
std::string ToJson(const Node& node);

}  // namespace vitals::yaml
