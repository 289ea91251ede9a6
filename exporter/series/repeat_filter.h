#pragma once

#include <absl/container/flat_hash_set.h>

#include <string>
#include <utility>

#include "exporter/collect/label_text.h"
#include "exporter/series/series.h"

namespace vitals {

// Passes on only the first of several series with the same name and labels.
class RepeatFilter : public SeriesSink {
 public:
  // With `counted`, the series that are dropped from now on count as duplicates.
  void PassTo(SeriesSink& sink, bool counted) {
    sink_ = &sink;
    counted_ = counted;
  }

  // Starts on the next name. Returns how many duplicates were counted.
  size_t Reset() {
    seen_.clear();
    return std::exchange(lost_, 0);
  }

  void Add(const SeriesLabels& labels, double value) override {
    joined_.assign(labels.before).append(labels.state).append(labels.after);
    if (seen_.insert(HashSeries(joined_)).second) {
      sink_->Add(labels, value);
    } else if (counted_) {
      ++lost_;
    }
  }

 private:
  SeriesSink* sink_ = nullptr;
  bool counted_ = false;
  absl::flat_hash_set<size_t> seen_;
  size_t lost_ = 0;
  std::string joined_;
};

}  // namespace vitals
