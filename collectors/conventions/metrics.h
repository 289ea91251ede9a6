#pragma once

#include <optional>
#include <span>

#include "collectors/api/conditions.h"
#include "collectors/api/report.h"

// The `kube_vitals_resource_*` series.
namespace vitals::conventions {

Families ResourceFamilies();
// `judged` is the observedGeneration of the condition that decided the verdict.
void SetMetrics(const Field& object, std::span<const Condition> conditions,
                std::optional<double> judged, Report& report);

}  // namespace vitals::conventions
