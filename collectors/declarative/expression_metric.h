#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "collectors/declarative/expressions.h"
#include "collectors/declarative/labels.h"

namespace vitals::declarative {

inline constexpr expression::Types kSampleTypes =
    expression::kNumber | expression::Type::kBool | expression::Type::kString |
    expression::Type::kTimestamp | expression::Type::kDuration | expression::Type::kQuantity |
    expression::Type::kOptional;

// The block `each.expression`.
struct ExpressionBlock {
  struct Outcome {
    std::string complaint;    // the first failure, if any
    bool past_limit = false;  // a limit was exceeded, so some samples are missing
  };

  // Returns nothing if the block has no usable `value`.
  static std::optional<ExpressionBlock> Compile(const yaml::Node& block, Reader& reader,
                                                const Strings& hidden);

  // Calls `take` with each value while its labels are on the stack, until that returns false.
  Outcome Sample(const Field& object, WallTime horizon, LabelStack& stack,
                 const std::function<bool(double)>& take) const;

  expression::Program value;
  std::optional<expression::Program> for_each;
  std::map<std::string, expression::Program> labels;
};

}  // namespace vitals::declarative
