#include "exporter/store/series.h"

#include <cmath>

#include "exporter/store/label_text.h"

namespace vitals {
namespace {

std::string_view Join(const Record& record, std::span<const Record::Run> runs, std::string& space) {
  if (runs.size() == 1) return record.Text(runs.front());
  space.clear();
  for (const Record::Run run : runs) space += record.Text(run);
  return space;
}

}  // namespace

SampleExpander::SampleExpander(const Family& family, Time now) : family_(&family), now_(now) {
  for (const std::string& state : family.states) {
    AppendLabel(states_.emplace_back(), family.state_label, state);
  }
}

SeriesLabels SampleExpander::Gather(const Record& record, const Record::Sample& sample) {
  const auto runs = record.runs();
  return {
      Join(record, runs.subspan(sample.first_run, sample.state_run - sample.first_run), before_),
      {},
      Join(record, runs.subspan(sample.state_run, sample.end_run - sample.state_run), after_)};
}

// To the millisecond: further digits are noise that costs bytes in every scrape.
double SampleExpander::Age(Time moment) const { return std::round((now_ - moment) * 1000) / 1000; }

}  // namespace vitals
