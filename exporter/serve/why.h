#pragma once

#include <string>

#include "exporter/serve/health_report.h"
#include "exporter/serve/kubectl.h"
#include "exporter/store/store.h"

namespace vitals {

// The parameters of /api/v1/why, of which `kind` and `name` must each have one value.
Result<HealthQuery> ParseWhyQuery(const Parameters& parameters);

// The body of /api/v1/why, and of `why -o json`. The report is of a snapshot of `store`.
std::string WhyJson(const HealthReport& report, Store& store, const Contexts& contexts);

}  // namespace vitals
