#pragma once

#include <optional>
#include <vector>

#include "collectors/api/report.h"
#include "collectors/conventions/evidence.h"

namespace vitals::conventions {

// Reports the verdict of the sign that comes first in the order of Meaning.
void Judge(const Field& object, const Evidence& evidence, Report& report);
// The observedGeneration of the deciding condition or, if no condition decides, of the readiness
// condition.
std::optional<double> JudgedGeneration(const Evidence& evidence);
// Every reason that Judge can give.
std::vector<const Reason*> Reasons();

}  // namespace vitals::conventions
