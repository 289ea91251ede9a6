#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/mistake.h"
#include "base/text.h"
#include "base/time.h"
#include "base/yaml.h"

namespace vitals::yaml {

// Reads typed values from the nodes of one file, and notes each mistake with its line. A node of
// the wrong shape is an error and reads as absent, so that the other mistakes are found too.
// Messages quote no value, since a file may hold secrets, but see ForSetting and Choice.
class TypedReader {
 public:
  // `text` is the file's content, for finding columns.
  TypedReader(std::string_view file, Mistakes& mistakes, std::string_view text = {})
      : file_(file), text_(text), mistakes_(&mistakes) {}
  // A reader for the one setting `key`, as in "log.level", which is no secret and must have a
  // value. Its messages start with the key and show what was found. A node with no line is a
  // flag's value, and then the file's name is the flag.
  TypedReader ForSetting(std::string key) const;

  const std::string& file() const { return file_; }
  std::string setting() const { return setting_.value_or(""); }
  std::string Place(const Node& node) const;  // "FILE:LINE"
  // For nodes that come from no file: a place is then the path from `root`, as in "spec.items[2]".
  void NamePlacesFrom(const Node& root) { root_ = &root; }

  void Error(const Node& at, std::string_view cause);
  void Warn(const Node& at, std::string_view cause);
  // At an offset in a scalar's text: "FILE:LINE:COLUMN".
  void Error(const Node& in, size_t offset, std::string_view cause);
  void Warn(const Node& in, size_t offset, std::string_view cause);
  // The error that `node` is not what is `expected`, as in "a list".
  void Mismatch(const Node& node, std::string_view expected);
  // A part of the file is usable if this did not grow while it was read.
  size_t errors() const { return errors_; }

  // Whether `node` is a map. `what` names it in messages.
  bool Map(const Node& node, std::string_view what, const Strings& keys);
  // Whether a key that Map() does not know is an error from now on. At first it is a warning.
  void RefuseUnknownKeys(bool refuse) { refuses_unknown_keys_ = refuse; }
  // From now on, every warning is an error.
  void RefuseAllMistakes() { strict_ = true; }

  // These take a value of a map, and name it by its key.
  std::span<const Node> Members(const Node& node);
  std::span<const Node> Items(const Node& node);
  Strings Texts(const Node& node);
  std::string Text(const Node& node, std::string_view absent = "");
  std::optional<bool> Bool(const Node& node);
  std::optional<int> Integer(const Node& node, int least, int most);
  std::optional<Duration> Length(const Node& node, Duration least = 0s);  // of time
  std::optional<WallTime> Time(const Node& node);
  // The index of the choice, in any letter case. A wrong one is quoted.
  std::optional<size_t> Choice(const Node& node, const Strings& choices);
  // A relative path starts at the file's folder.
  std::string Path(const Node& node);

 private:
  bool Expect(const Node& node, Node::Type type, std::string_view expected);
  void Note(const Node& at, std::string_view cause, bool warning);
  void Note(const Node& in, size_t offset, std::string_view cause, bool warning);
  void Add(std::string message, bool warning);

  std::string file_;
  std::string_view text_;
  std::optional<std::string> setting_;
  Mistakes* mistakes_;
  const Node* root_ = nullptr;
  size_t errors_ = 0;
  bool strict_ = false;
  bool refuses_unknown_keys_ = false;
};

}  // namespace vitals::yaml
