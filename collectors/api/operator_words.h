#pragma once

#include <string_view>

#include "collectors/api/field.h"

namespace vitals {

// How the operator itself explains an object that is not healthy. Either can be empty.
struct OperatorWords {
  std::string_view reason;   // one word, which is fit for a label
  std::string_view message;  // free text, which can quote a secret
};

// Whether a condition of this type names a fault, as Stalled does.
bool IsBadIfTrue(std::string_view type);

// `evidence` is the detail of the finding that decided: a condition that it describes is preferred.
OperatorWords ReadOperatorWords(const Field& object, std::string_view evidence, WallTime horizon);

}  // namespace vitals
