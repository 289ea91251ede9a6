#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

namespace vitals {

// A budget of evaluation steps. While an Allowance is in scope, all expressions and paths on its
// thread draw on `*left`. Steps are counted in place of time, so that every machine gives the same
// verdict.
class Allowance {
 public:
  // `*left` ends below zero if the budget was too small. Null means no limit.
  explicit Allowance(int64_t* left) : outer_(std::exchange(left_, left)) {}
  ~Allowance() { left_ = outer_; }
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;

  static bool Applies() { return left_ != nullptr; }
  static size_t Left() {
    return Applies() ? std::max<int64_t>(*left_, 0) : std::numeric_limits<size_t>::max();
  }
  // Returns false once the budget has run out.
  static bool Spend(size_t steps) {
    return !Applies() || (*left_ -= static_cast<int64_t>(steps)) >= 0;
  }

 private:
  static inline constinit thread_local int64_t* left_ = nullptr;

  int64_t* const outer_;
};

}  // namespace vitals
