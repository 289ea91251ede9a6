#pragma once

#include <string>

#include "exporter/series/scrape.h"

// The families that the store itself gives: verdicts, their counts, and freshness.
namespace vitals {

Families OwnFamilies();

// Writes the families that describe kinds and shards, and not single objects.
void WriteSourceSeries(const Snapshot& snapshot, const ScrapeOptions& options, SeriesSink& sink);

// The labels cluster, group and kind.
std::string KindLabels(const SourceStatus& source);

}  // namespace vitals
