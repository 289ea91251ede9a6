#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exporter/store/store.h"

namespace vitals {

// An object in the tree of `why`: a row, or a piece of evidence.
struct WhyNode {
  // To its parent. These are the API's names.
  static constexpr std::string_view kCause = "cause";
  static constexpr std::string_view kDependency = "dependency";
  static constexpr std::string_view kEvidence = "evidence";
  static constexpr std::string_view kOperator = "operator";
  static constexpr std::string_view kSource = "source";

  std::string_view relation;
  ObjectName name;
  std::optional<Row> row;
  std::vector<Evidence> evidence;  // what is told of this very object
  std::vector<WhyNode> children;   // a cause is the last
};

// From one object through its causes to its root. It points into the snapshot.
struct WhyTree {
  WhyTree(const Row& object, const Snapshot& snapshot, Store& store);

  // The last node that has a verdict; the top one if nothing explains that.
  const WhyNode& Root() const;

  WhyNode top;
  Strings checked;  // of the root, beside its status
  Strings unchecked;
};

}  // namespace vitals
