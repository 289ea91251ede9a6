#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

namespace vitals {

// While it lives, the expressions and paths that its thread runs share the steps that are `left`.
// Steps stand for time, and give the same answer on every machine.
class Allowance {
 public:
  // `left` ends below zero if they were not enough. With null, there is no limit.
  explicit Allowance(int64_t* left) : outer_(std::exchange(left_, left)) {}
  ~Allowance() { left_ = outer_; }
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;

  static bool Applies() { return left_ != nullptr; }
  static size_t Left() {
    return Applies() ? std::max<int64_t>(*left_, 0) : std::numeric_limits<size_t>::max();
  }
  // False once they have run out.
  static bool Spend(size_t steps) {
    return !Applies() || (*left_ -= static_cast<int64_t>(steps)) >= 0;
  }

 private:
  static inline constinit thread_local int64_t* left_ = nullptr;

  int64_t* const outer_;
};

}  // namespace vitals
