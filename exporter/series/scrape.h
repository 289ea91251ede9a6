#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "exporter/series/aggregator.h"
#include "exporter/series/repeat_filter.h"
#include "exporter/series/series.h"
#include "exporter/series/verdict_series.h"
#include "exporter/store/snapshot.h"

namespace vitals {

struct ScrapeOptions {
  // Whether to serve a family about objects. The families about sources are always served.
  std::function<bool(const std::string& name)> wanted = [](const std::string&) { return true; };
  int shard = 0;
  int total_shards = 1;
};

// Walks a snapshot's series, family by family, a little at a time. No series comes twice.
class Scrape {
 public:
  Scrape(Snapshot snapshot, ScrapeOptions options);
  Scrape(const Scrape&) = delete;
  Scrape& operator=(const Scrape&) = delete;

  // Gives the sink the next few series; false once there are no more.
  bool Next(SeriesSink& sink);

 private:
  // One family's samples in one part.
  struct Step {
    const Family* family;
    std::optional<size_t> index;  // in the part's schema; none for a family of verdicts
    const Snapshot::Source* source;
    const Snapshot::Part* part;
    bool shares_name = false;  // with another family of the same part
    enum class Takes { kAll, kRealOnce, kFillersOnce, kAggregated } takes = Takes::kAll;
  };

  void PlanSteps();
  void Walk(const Step& step, size_t index, const Table::Page& page, SeriesSink& sink);
  void EndName(SeriesSink& sink);

  const Snapshot snapshot_;
  const ScrapeOptions options_;
  VerdictSeries verdicts_;
  std::vector<Step> steps_;
  bool sources_written_ = false;
  size_t step_ = 0;
  size_t page_ = 0;
  std::optional<SampleExpander> expander_;

  // These three belong to the metric name that is being written.
  const Family* first_of_name_ = nullptr;
  RepeatFilter repeats_;
  Aggregator aggregator_;
};

}  // namespace vitals
