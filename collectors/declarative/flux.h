#pragma once

#include <optional>

#include "collectors/declarative/path.h"

// Flux's healthCheckExprs as a config.
namespace vitals::declarative {

// The list in a Kustomization or HelmRelease, under its key alone, or bare. Null if there is none.
const yaml::Node* FindHealthChecks(const yaml::Node& document);

// One of the list as an entry of `spec.resources`. Its expressions keep their places in the file.
std::optional<yaml::Node> EntryOfHealthCheck(const yaml::Node& check, Reader& reader);

}  // namespace vitals::declarative
