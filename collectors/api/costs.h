#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/time.h"

namespace vitals {

// Measures how long collecting takes, and which rules and metrics the time is spent on.
class Costs {
 public:
  // While a Meter is in scope, the time that its thread spends is added to `costs`.
  class Meter {
   public:
    explicit Meter(Costs& costs) : costs_(costs), outer_(std::exchange(metered_, &costs)) {}
    ~Meter() {
      costs_.total_ += SteadyNow() - started_;
      metered_ = outer_;
    }
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;

   private:
    Costs& costs_;
    Costs* const outer_;
    const SteadyTime started_ = SteadyNow();
  };

  // Attributes the time of its scope to a rule or metric, as in Charge("rule", "Backlog"). It does
  // not read the clock unless a Meter is running.
  class Charge {
   public:
    Charge(const char* sort, std::string_view name) : sort_(sort), name_(name) {
      if (metered_ != nullptr) started_ = SteadyNow();
    }
    ~Charge() {
      if (metered_ != nullptr) metered_->Add(sort_, name_, SteadyNow() - started_);
    }
    Charge(const Charge&) = delete;
    Charge& operator=(const Charge&) = delete;

   private:
    const char* const sort_;
    const std::string_view name_;
    SteadyTime started_;
  };

  struct Item {
    std::string name;  // "rule Backlog"
    double share;      // of the total
  };

  Duration total() const { return total_; }
  std::optional<Item> Costliest() const;

 private:
  void Add(const char* sort, std::string_view name, Duration time);

  static inline constinit thread_local Costs* metered_ = nullptr;

  Duration total_ = 0s;
  std::map<std::string, Duration> charged_;
};

}  // namespace vitals
