#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/mistake.h"
#include "base/text.h"
#include "base/yaml.h"

namespace vitals::declarative {

// Reads the nodes of one file and notes each mistake with its line. A node of the wrong shape is an
// error and reads as absent, so that compiling goes on and finds the other mistakes too.
class Reader {
 public:
  enum class UnknownKeys { kWarn, kRefuse };

  Reader(std::string_view file, Mistakes& mistakes) : file_(file), mistakes_(mistakes) {}

  void Error(const yaml::Node& at, std::string_view cause);
  void Warn(const yaml::Node& at, std::string_view cause);
  // A part of the file is usable if this did not grow while it was read.
  size_t errors() const { return errors_; }

  // Whether `node` is a map. `what` names it in messages.
  bool Map(const yaml::Node& node, std::string_view what, const Strings& keys,
           UnknownKeys unknown = UnknownKeys::kWarn);
  // These take a value of a map, and name it by its key.
  std::span<const yaml::Node> Members(const yaml::Node& node);
  std::span<const yaml::Node> Items(const yaml::Node& node);
  Strings Texts(const yaml::Node& node);
  std::string Text(const yaml::Node& node, std::string_view absent = "");
  std::optional<bool> Bool(const yaml::Node& node);

 private:
  bool Expect(const yaml::Node& node, yaml::Node::Type type, std::string_view shape);

  std::string_view file_;
  Mistakes& mistakes_;
  size_t errors_ = 0;
};

}  // namespace vitals::declarative
