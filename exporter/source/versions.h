#pragma once

#include <string_view>

namespace vitals {

// Kubernetes' order of API versions: v2, v1, v1beta2, v1alpha3, then any other by its spelling.
bool IsPreferredVersion(std::string_view a, std::string_view b);

}  // namespace vitals
