#pragma once

#include <string>
#include <string_view>

#include "collectors/api/family.h"
#include "exporter/judge/entry.h"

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

  // Comes once for each name, before its series. There may be none.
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
  Strings states_;  // as labels
  std::string before_;
  std::string after_;
};

}  // namespace vitals
