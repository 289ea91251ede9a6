#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <vector>

#include "exporter/series/series.h"

namespace vitals {

// Combines the series of one name that have equal labels. Past the limit on label sets, the rest go
// into one series with aggregate_overflow="true", so that totals stay right.
class Aggregator : public SeriesSink {
 public:
  // Applies to the series that follow. The overflow series keeps only `kind_labels`.
  void Use(Family::Aggregate how, std::string kind_labels);
  void Add(const SeriesLabels& labels, double value) override;

  // Writes the results in the order of their first samples, and resets. `shard` is the value of
  // that label, or empty for none.
  void Flush(SeriesSink& sink, std::string_view shard);

 private:
  struct Total {
    std::string labels;
    double value;
  };

  Family::Aggregate how_ = Family::Aggregate::kSum;
  std::string kind_labels_;
  std::vector<Total> totals_;
  absl::flat_hash_map<size_t, size_t> places_;  // in totals_, by the labels' hash
  size_t bytes_ = 0;
  std::string joined_;
};

}  // namespace vitals
