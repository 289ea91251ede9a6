#pragma once

#include <string>

#include "base/result.h"
#include "exporter/series/scrape.h"

namespace vitals {

// Replaces a group of a Pushgateway: that of the job kube-vitals, unless `url` goes on with
// /metrics/job/NAME. The error never holds the URL, which can have a password in it.
Result<> Push(const std::string& url, const Snapshot& snapshot, const ScrapeOptions& options);

// Pushes a stale source for a run that could read nothing. Otherwise the last good push would pass
// for current.
Result<> PushBlindness(const std::string& url, const ScrapeOptions& options);

}  // namespace vitals
