#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

// Parses YAML, and so JSON, into a tree whose nodes know their line numbers. Aliases and `<<` are
// expanded, within the limits of base/limits.h. Errors read "NAME:LINE: cause" and never quote the
// input.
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
  bool quoted = false;         // the scalar is a string, even if it looks like a number
  bool anchored = false;       // it is marked with &NAME
  std::vector<Node> children;  // in the order of the file
  Position start;              // where a scalar starts, including its opening quote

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

// Returns every document that is not empty.
Result<std::vector<Node>> ParseAll(std::string_view text, std::string_view name,
                                   RepeatedKeys repeated = RepeatedKeys::kRefuse);
// Parses a file of one document. A second document is an error, and an empty file gives a null
// node.
Result<Node> Parse(std::string_view text, std::string_view name,
                   RepeatedKeys repeated = RepeatedKeys::kRefuse);

// Where the byte at `offset` of a scalar's text stands in the `file` that it was parsed from.
Position Locate(std::string_view file, const Node& scalar, size_t offset);

// Converts a node to JSON. Unquoted scalars become booleans and numbers by kubectl's rules.
std::string ToJson(const Node& node);

}  // namespace vitals::yaml
