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

// Reads typed values from the nodes of one file, and records each mistake with its line. A node of
// the wrong shape is an error and reads as absent, so that later mistakes are found too. A file may
// hold secrets, so only ForSetting() and Choice() quote values in their messages.
class TypedReader {
 public:
  // `text` is the file's content, for finding columns.
  TypedReader(std::string_view file, Mistakes& mistakes, std::string_view text = {})
      : file_(file), text_(text), mistakes_(&mistakes) {}
  // Returns a reader for the single setting `key`, such as "log.level", which must have a value and
  // must not be a secret. Its messages start with the key and quote what was found. A node with no
  // line number is a flag's value, and then the reader's file name is the flag.
  TypedReader ForSetting(std::string key) const;

  const std::string& file() const { return file_; }
  std::string setting() const { return setting_.value_or(""); }
  std::string Place(const Node& node) const;  // "FILE:LINE"
  // Makes messages give a node's path from `root`, as in "spec.items[2]", in place of a line. This
  // is for nodes that did not come from a file.
  void NamePlacesFrom(const Node& root) { root_ = &root; }

  void Error(const Node& at, std::string_view cause);
  void Warn(const Node& at, std::string_view cause);
  // These two point at an offset in a scalar's text, as "FILE:LINE:COLUMN".
  void Error(const Node& in, size_t offset, std::string_view cause);
  void Warn(const Node& in, size_t offset, std::string_view cause);
  // Records the error that `node` is not what is `expected`, such as "a list". A null node is an
  // error only for a setting.
  void Mismatch(const Node& node, std::string_view expected);
  // The number of errors so far. Compare it before and after reading a part of the file to learn
  // whether that part is usable.
  size_t errors() const { return errors_; }

  // Returns whether `node` is a map, and records a mistake for each key that is not in `keys`.
  // `what` names the map in messages.
  bool Map(const Node& node, std::string_view what, const Strings& keys);
  // Sets whether an unknown key in Map() is an error. By default it is a warning.
  void RefuseUnknownKeys(bool refuse) { refuses_unknown_keys_ = refuse; }
  // From now on, every warning is an error.
  void RefuseAllMistakes() { strict_ = true; }

  // Each of these reads the value of a map's entry, and names the entry's key in messages.
  std::span<const Node> Members(const Node& node);
  std::span<const Node> Items(const Node& node);
  Strings Texts(const Node& node);
  std::string Text(const Node& node, std::string_view absent = "");
  std::optional<bool> Bool(const Node& node);
  std::optional<int> Integer(const Node& node, int least, int most);
  std::optional<Duration> Length(const Node& node, Duration least = 0s);  // a duration
  std::optional<WallTime> Time(const Node& node);
  // Returns the index of the matching choice, in any letter case. The error quotes a wrong value.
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
