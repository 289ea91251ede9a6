#pragma once

#include <string>
#include <string_view>

#include "collectors/api/family.h"
#include "exporter/store/record.h"

namespace vitals {

// A series' labels, in the store's text (label_text.h), as three pieces to be read as one. The
// series of a state set differ in the middle piece only.
struct SeriesLabels {
  std::string_view before;
  std::string_view state;
  std::string_view after;

  std::string Joined() const { return std::string(before).append(state).append(after); }
};

class SeriesSink {
 public:
  virtual ~SeriesSink() = default;

  // Comes once for each name that has any series, before them.
  virtual void Begin(const Family& family) = 0;
  virtual void Add(const SeriesLabels& labels, double value) = 0;
};

// Turns the stored samples of one family into series.
class SampleExpander {
 public:
  SampleExpander(const Family& family, Time now);

  // Calls `take(labels, value)` for each.
  template <typename Taker>
  void Expand(const Record& record, const Record::Sample& sample, Taker take) {
    const SeriesLabels labels = Gather(record, sample);
    if (family_->type != Family::Type::kStates) {
      take(labels, family_->type == Family::Type::kAge ? Age(sample.value) : sample.value);
      return;
    }
    for (size_t i = 0; i < states_.size(); ++i) {
      take(SeriesLabels{labels.before, states_[i], labels.after},
           sample.value == static_cast<double>(i) ? 1 : 0);
    }
  }

 private:
  SeriesLabels Gather(const Record& record, const Record::Sample& sample);
  double Age(Time moment) const;

  const Family* family_;
  Time now_;
  Strings states_;  // as labels
  std::string before_;
  std::string after_;
};

}  // namespace vitals
