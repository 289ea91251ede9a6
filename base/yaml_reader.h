#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "base/yaml.h"

namespace vitals::yaml {

// Builds trees from libyaml's events. A long document can be read in parts that are each valid
// YAML, and a long list item by item, so that neither is held whole.
class Reader {
 public:
  struct Tree {
    Node root;
    // Names the limit that was exceeded at `excess_line`, or is empty. From that line on, the tree
    // keeps only the scalars of its top two levels.
    std::string excess;
    int excess_line = 0;
  };
  using Take = std::function<void(Tree&&)>;

  Reader(std::string_view name, RepeatedKeys repeated) : name_(name), repeated_(repeated) {}

  // Passes each document that is not empty to `document`. If `item` is set, it receives the
  // elements of a top-level list, or of a top-level map's "items", and the limits apply to each
  // element alone. Anchors are kept from one call to the next.
  Result<> Read(std::string_view text, int first_line, const Take& document, const Take& item = {});
  // After an error, names the limit if the text was so far past it that reading was given up.
  const std::string& abandoned() const { return abandoned_; }

 private:
  class Builder;

  struct Size {
    size_t nodes = 0;
    size_t bytes = 0;
  };
  struct Anchor {
    Node node;
    Size size;
    size_t height = 0;
    std::string excess;  // why `node` was not kept
  };

  std::string name_;
  RepeatedKeys repeated_;
  std::map<std::string, Anchor, std::less<>> anchors_;
  Size anchored_;
  std::string abandoned_;
};

}  // namespace vitals::yaml
