#pragma once

#include <ostream>

#include "collectors/api/field.h"

namespace vitals {

// One incident of /api/v1/incidents with details, as Markdown for a post-mortem. `history` is the
// answer of /api/v1/history for it.
void PrintIncidentReport(const Field& incident, const Field& history, std::ostream& out);

// "12m", or "open".
std::string LengthOf(const Field& incident);
// The time under `key`, after "by " if it is only a bound.
std::string TimeOf(const Field& item, const std::string& key);

}  // namespace vitals
