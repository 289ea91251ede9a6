#pragma once

#include <prometheus/metric_family.h>

#include <string>
#include <vector>

#include "exporter/series/scrape.h"

namespace vitals {

inline constexpr const char* kExpositionType = "text/plain; version=0.0.4; charset=utf-8";

// Writes a snapshot in Prometheus' text format, a piece at a time.
class Exposition : private SeriesSink {
 public:
  Exposition(Snapshot snapshot, ScrapeOptions options)
      : scrape_(std::move(snapshot), std::move(options)) {}

  // Appends the next piece; returns false once that was the last.
  bool Next(std::string& out);

 private:
  void Begin(const Family& family) override;
  void Add(const SeriesLabels& labels, double value) override;
  void AddStates(const SeriesLabels& labels, const Strings& states, double lit) override;
  // Makes room for `bytes` of series, and returns where to write them. Before a family's first
  // series, it writes the HELP and TYPE lines.
  char* Room(size_t bytes);

  Scrape scrape_;
  const Family* family_ = nullptr;
  std::string heading_;
  std::string* out_ = nullptr;  // set during Next(); only its first `used_` bytes are text
  size_t used_ = 0;
};

// For the exporter's own metrics.
std::string Serialize(const std::vector<prometheus::MetricFamily>& families);

}  // namespace vitals
