#pragma once

#include <prometheus/metric_family.h>

#include <vector>

namespace vitals::telemetry {

// The process_* families that every Prometheus client gives, and prometheus-cpp does not.
std::vector<prometheus::MetricFamily> CollectProcess();

}  // namespace vitals::telemetry
