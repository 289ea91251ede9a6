#pragma once

#include <map>
#include <string_view>

#include "exporter/store/snapshot.h"

namespace vitals {

// The operator that each source belongs to. It points into the snapshot.
class Operators {
 public:
  explicit Operators(const Snapshot& snapshot);

  // The kind's Schema::OperatorName(), or else that of another kind of its API group, or else the
  // group's name.
  std::string_view Of(const Snapshot::Source& source) const;
  // The operator of the row's source, except that a dead operator's workload or Lease belongs to
  // that operator if its kind is read only as evidence.
  std::string_view Of(const Row& row) const;
  // Whether the source, or any of its rows, belongs to this operator.
  bool Has(const Snapshot::Source& source, std::string_view name) const;

 private:
  std::string_view OfGroup(std::string_view group) const;

  std::map<std::string_view, std::string_view> by_group_;
};

}  // namespace vitals
