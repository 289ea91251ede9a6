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
    // If not empty, the limit that was passed at `excess_line`. Of what came after that, the tree
    // has only scalars in its top two levels.
    std::string excess;
    int excess_line = 0;
  };
  using Take = std::function<void(Tree&&)>;

  Reader(std::string_view name, RepeatedKeys repeated) : name_(name), repeated_(repeated) {}

  // Hands over each document that is not empty. With `item`, the elements of a top-level list, or
  // of a top-level map's "items", go there instead, each with limits of its own.
  // Anchors are kept from one call to the next.
  Result<> Read(std::string_view text, int first_line, const Take& document, const Take& item = {});
  // After an error: the limit, if the text went too far past one to be read to its end.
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
