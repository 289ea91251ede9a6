#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "collectors/api/family.h"
#include "collectors/api/health.h"

namespace vitals {

// A ranked list beside the objects on the status page. Several kinds can add to one.
struct Panel {
  struct Sample {
    std::map<std::string, std::string> labels;
    double value;  // for a state set, the state is among the labels
  };

  // One object, as the store keeps it.
  class Object {
   public:
    virtual ~Object() = default;

    virtual std::string_view name() const = 0;
    virtual Health state() const = 0;
    // Its heartbeat has stopped or its kind cannot be read, so its samples are old.
    virtual bool Outdated() const = 0;
    virtual std::vector<Sample> Samples(const Family& family) const = 0;
    // The value of the family's first sample.
    virtual std::optional<double> Value(const Family& family) const = 0;
    // Whether a finding with this reason and detail holds now, even if it is not the verdict.
    virtual bool Holds(const Reason& reason, std::string_view detail) const = 0;
  };

  struct Line {
    Health state;
    std::string label;
    std::string detail;  // tells lines with one label apart
    std::string figure;
    std::optional<double> share;  // of a capacity, drawn as a bar; 1 or more is full
  };

  // The lowest tier comes first, and within it the heaviest line.
  struct Rank {
    int tier = 0;
    double weight = 0;

    bool operator<(const Rank& other) const {
      return tier != other.tier ? tier < other.tier : weight > other.weight;
    }
  };

  class Lines {
   public:
    virtual ~Lines() = default;

    // Counts a line, and returns it for the caller to fill in. Returns null if it ranks too low to
    // be shown.
    virtual Line* Add(Rank rank) = 0;
  };

  std::string_view id;
  std::string_view title;
  std::string_view note;  // what the figures are
  // As pure as a collector.
  void (*add_lines)(const Object& object, Lines& lines);
};

}  // namespace vitals
