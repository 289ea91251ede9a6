#pragma once

#include <optional>

#include "collectors/declarative/path.h"

// Translates Flux's healthCheckExprs into config entries.
namespace vitals::declarative {

// Finds the checks in a Kustomization or HelmRelease, under a top-level `healthCheckExprs`, or as a
// bare list. Returns null if there are none.
const yaml::Node* FindHealthChecks(const yaml::Node& document);

// Translates one check into an entry of `spec.resources`. Its expressions keep their positions in
// the file, for error messages.
std::optional<yaml::Node> EntryOfHealthCheck(const yaml::Node& check, Reader& reader);

}  // namespace vitals::declarative
