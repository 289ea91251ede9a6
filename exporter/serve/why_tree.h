#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exporter/store/store.h"

namespace vitals {

// An object in the tree of `why`: a row, or a piece of evidence.
struct WhyNode {
  // A node's relation to its parent, as the API names it.
  static constexpr std::string_view kCause = "cause";
  static constexpr std::string_view kDependency = "dependency";
  static constexpr std::string_view kEvidence = "evidence";
  static constexpr std::string_view kOperator = "operator";
  static constexpr std::string_view kSource = "source";

  std::string_view relation;
  ObjectName name;
  std::optional<Row> row;
  std::vector<Evidence> evidence;  // the entries about this object itself
  std::vector<WhyNode> children;   // a cause always comes last
};

// The tree from one object through its causes to its root cause. It points into the snapshot.
struct WhyTree {
  WhyTree(const Row& object, const Snapshot& snapshot, Store& store);

  // Returns the last cause in the chain, or the top node if nothing explains it.
  const WhyNode& Root() const;

  WhyNode top;
  Strings checked;  // what was examined of the root, beside its status
  Strings unchecked;
};

}  // namespace vitals
