#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/json_object.h"
#include "exporter/serve/health_report.h"
#include "exporter/serve/http.h"
#include "exporter/serve/kubectl.h"
#include "exporter/serve/panels.h"

namespace vitals {

// The body of /api/v1/health, and of `check -o json`.
http::BodyStream HealthJson(std::shared_ptr<const HealthReport> report, Shard shard,
                            Contexts contexts = {});

// The parts of that body that other routes use too.
JsonObject VerdictJson(const Row& row);
std::string SourcesJson(const HealthSelection& selection);
std::string CountsJson(const RankCounts& counts);
std::string PanelsJson(const std::vector<RankedPanel>& panels);

}  // namespace vitals
