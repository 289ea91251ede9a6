#pragma once

#include <memory>

#include "collectors/api/kind.h"
#include "collectors/declarative/declarative.h"
#include "collectors/declarative/health_rules.h"

namespace vitals::declarative {

// Whether an entry affects verdicts, causes or alerts. In such an entry an unknown key is an error,
// since it may have been meant to restrict the entry. In others it is only a warning, because
// kube-state-metrics ignores it.
bool BearsOnHealth(const yaml::Node& entry);

// Compiles one item of `spec.resources`. An unusable entry gives null, or a Kind with nothing but
// its secrets. Its metrics and rules are still checked for mistakes.
std::shared_ptr<Kind> CompileEntry(const yaml::Node& node, Reader& reader, const KnownFor& known,
                                   Dialect dialect = Dialect::kOwn);

}  // namespace vitals::declarative
