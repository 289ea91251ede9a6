#pragma once

#include <string>
#include <string_view>

#include "collectors/api/family.h"
#include "exporter/judge/entry.h"

namespace vitals {

// A series' labels as label text (label_text.h), in three pieces that are read as one. The series
// of a state set differ only in the middle piece.
struct SeriesLabels {
  std::string_view before;
  std::string_view state;
  std::string_view after;

  std::string Joined() const { return std::string(before).append(state).append(after); }
};

class SeriesSink {
 public:
  virtual ~SeriesSink() = default;

  // Is called once for each metric name, before its series, of which there may be none.
  virtual void Begin(const Family& /*family*/) {}
  virtual void Add(const SeriesLabels& labels, double value) = 0;
  // The same as an Add() with each of `states` as the middle piece, and 1 for the one at `lit`.
  virtual void AddStates(const SeriesLabels& labels, const Strings& states, double lit);
};

// Turns the stored samples of one family into series.
class SampleExpander {
 public:
  SampleExpander(const Family& family, WallTime now);

  void Expand(const Entry& entry, const Record::Sample& sample, SeriesSink& sink);

 private:
  const Family* family_;
  WallTime now_;
  Strings states_;  // as label text
  std::string before_;
  std::string after_;
};

}  // namespace vitals
