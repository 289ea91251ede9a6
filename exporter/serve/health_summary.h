#pragma once

#include <string>

#include "exporter/serve/health_selection.h"

namespace vitals {

// The body of /api/v1/summary: the selected objects by operator, by cluster and in their kinds'
// panels, and the namespaces and labels of all objects, to choose from.
std::string SummaryJson(const HealthSelection& selection, size_t panel_rows);

}  // namespace vitals
