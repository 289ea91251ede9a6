#pragma once

#include <string>

#include "exporter/series/scrape.h"

// The families that the store itself gives: verdicts, their counts, and freshness.
namespace vitals {

Families OwnFamilies();

// Writes those that have no series for single objects.
void WriteSourceSeries(const Snapshot& snapshot, const ScrapeOptions& options, SeriesSink& sink);

// The labels cluster, group and kind.
std::string KindLabels(const SourceStatus& source);

}  // namespace vitals
