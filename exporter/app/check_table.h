#pragma once

#include <ostream>
#include <string>

#include "exporter/app/text_table.h"
#include "exporter/serve/health_report.h"

namespace vitals {

// Sources that cannot be read, then the objects, worst first, then a line that sums up.
void PrintCheckTable(const HealthReport& report, std::ostream& out, bool colour);

// One printable line on what stands between a report and good health.
std::string WaitingFor(const HealthReport& report);

}  // namespace vitals
