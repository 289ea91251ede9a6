#pragma once

#include <algorithm>
#include <cstddef>
#include <memory_resource>
#include <string_view>

#include "base/limits.h"
#include "collectors/api/allowance.h"
#include "collectors/expression/value.h"

namespace vitals::expression {

struct Options {
  WallTime horizon = WallTime::max();  // for conditions, as in collectors/api/conditions.h
};

// What an evaluation may read and spend. Once a limit is exceeded, Spend() and Allocate() fail, and
// the result is replaced with Exhaustion().
class Context {
 public:
  Context(const Field& object, std::pmr::memory_resource& memory, const Options& options)
      : object_(object), memory_(memory), options_(options) {}
  ~Context() { Allowance::Spend(steps_); }
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  const Field& object() const { return object_; }
  WallTime horizon() const { return options_.horizon; }

  bool Spend(size_t steps) {
    steps_ += steps;
    return !exhausted();
  }
  // Spends the steps for one pass over `text`.
  bool SpendOn(std::string_view text) { return Spend(text.size() / kBytesPerStep); }
  bool exhausted() const { return steps_ > most_steps_; }
  Value Exhaustion() const;

  // Returns uninitialised memory, or null once a limit is exceeded.
  template <typename T>
  T* Allocate(size_t count) {
    return static_cast<T*>(AllocateBytes(count * sizeof(T), alignof(T)));
  }
  // Copies `text` into the evaluation's memory.
  Value Keep(std::string_view text);

  static constexpr size_t kBytesPerStep = 32;
  // Under an Allowance, the limits on memory are smaller by this factor.
  static constexpr size_t kPolicyShare = 16;

 private:
  void* AllocateBytes(size_t bytes, size_t alignment);

  Field object_;
  std::pmr::memory_resource& memory_;
  Options options_;
  const size_t most_steps_ = std::min(limits::kExpressionSteps, Allowance::Left());
  size_t steps_ = 0;
  size_t bytes_ = 0;
};

}  // namespace vitals::expression
