#pragma once

#include <ostream>

#include "collectors/api/field.h"

namespace vitals {

// Prints one incident of /api/v1/incidents?details as Markdown for a post-mortem. `history` is the
// answer of /api/v1/history for that incident.
void PrintIncidentReport(const Field& incident, const Field& history, std::ostream& out);

// Returns a duration such as "12m", or "open".
std::string LengthOf(const Field& incident);
// Returns the time under `key`. It is preceded by "by " if the event may have happened earlier.
std::string TimeOf(const Field& item, const std::string& key);

}  // namespace vitals
