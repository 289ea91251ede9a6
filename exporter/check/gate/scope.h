#pragma once

#include <string_view>

#include "exporter/check/gate/manifest.h"
#include "exporter/cli/setup.h"

namespace vitals {

// The namespace of the objects that name none: `given`, the only one that the settings read, or the
// one that kubectl would take. Empty, for any, if the objects come from files.
Result<std::string> DefaultNamespace(std::string_view given, const Config& config);

// Makes `setup` read and judge the manifest's kinds in its namespaces, and ask for nothing else.
void RestrictTo(const Manifest& manifest, Setup& setup);

}  // namespace vitals
