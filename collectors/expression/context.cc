#include "collectors/expression/context.h"

#include <algorithm>

namespace vitals::expression {

Value Context::Exhaustion() const {
  static const std::string kSteps =
      Cat("takes more than the limit of ", limits::kExpressionSteps, " steps");
  static const std::string kMemory =
      Cat("needs more than the limit of ", limits::kExpressionMemory >> 20, " MiB");
  if (most_steps_ < limits::kExpressionSteps)
    return Value::Error("takes more steps than a namespace's policies have");
  return Value::Error(bytes_ > limits::kExpressionMemory ? kMemory.c_str() : kSteps.c_str());
}

void* Context::AllocateBytes(size_t bytes, size_t alignment) {
  if (exhausted()) return nullptr;
  bytes_ += bytes;
  if (bytes_ > limits::kExpressionMemory / (Allowance::Applies() ? kPolicyShare : 1)) {
    Spend(limits::kExpressionSteps + 1);
    return nullptr;
  }
  return memory_.allocate(std::max<size_t>(bytes, 1), alignment);
}

Value Context::Keep(std::string_view text) {
  char* copy = Allocate<char>(text.size());
  if (copy == nullptr) return Exhaustion();
  std::copy(text.begin(), text.end(), copy);
  return Value::String({copy, text.size()});
}

}  // namespace vitals::expression
