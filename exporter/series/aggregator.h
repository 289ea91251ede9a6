#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <vector>

#include "exporter/series/series.h"

namespace vitals {

// Makes one series of all those of a name that have equal labels. Past the limit on label sets, the
// rest go into one that is marked aggregate_overflow="true", so that totals stay right.
class Aggregator : public SeriesSink {
 public:
  // For the series that follow. `kind_labels` are all that the overflow keeps of their labels.
  void Use(Family::Aggregate how, std::string kind_labels);
  void Add(const SeriesLabels& labels, double value) override;

  // Gives the results in the order of their first samples, and starts anew. `shard` is the value of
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
