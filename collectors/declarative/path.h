#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/typed_reader.h"
#include "collectors/api/field.h"
#include "collectors/declarative/value.h"

namespace vitals::declarative {

using Reader = yaml::TypedReader;

// A path in kube-state-metrics' format: a list of segments, each parsed once.
class Path {
 public:
  // The empty path, which leads to the value that it starts from.
  Path() = default;

  // A path that names one of the `hidden` keys draws a warning.
  // `depth` is how many leading ".." may lead to the items that a "[*]" chose.
  static Path Compile(const yaml::Node& node, Reader& reader, const Strings& hidden,
                      size_t depth = 0);
  // Splits a block's `path` at each "[*]". The result has at least one leg.
  static std::vector<Path> CompileLegs(const yaml::Node& node, Reader& reader,
                                       const Strings& hidden);

  // `chosen` holds the item of each "[*]", outermost first.
  Field Follow(Field from, std::span<const Field> chosen = {}) const;

  // As Follow(), but "[type=T]" in a list of conditions takes the current one, and not the first.
  Field FollowCurrent(Field from, WallTime horizon) const;

  const Strings& segments() const { return segments_; }
  bool leaves_element() const { return ups_ > 0; }

 private:
  struct Step {
    enum class Kind { kKey, kTest, kSelect };

    Field Take(const Field& from) const;

    Kind kind = Kind::kKey;
    std::string key;
    std::optional<int64_t> index;  // what `key` means on a list
    std::string field;             // the k of "k=v" and "[k=v]"
    Expected expected;
  };

  void Add(const std::string& segment, const yaml::Node& node, Reader& reader,
           const Strings& hidden);

  Strings segments_;
  std::vector<Step> steps_;
  size_t ups_ = 0;
};

}  // namespace vitals::declarative
