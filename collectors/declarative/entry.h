#pragma once

#include <memory>

#include "collectors/api/kind.h"
#include "collectors/declarative/declarative.h"
#include "collectors/declarative/health_rules.h"

namespace vitals::declarative {

// Whether an entry has a say in verdicts, causes or alerts. An unknown key is then an error, since
// it may have been meant to narrow the entry. Elsewhere it is passed over, as in
// kube-state-metrics.
bool BearsOnHealth(const yaml::Node& entry);

// One item of `spec.resources`. An unusable one gives null, or a Kind with nothing but its secrets;
// its metrics and rules are checked even so.
std::shared_ptr<Kind> CompileEntry(const yaml::Node& node, Reader& reader, const KnownFor& known,
                                   Dialect dialect = Dialect::kOwn);

}  // namespace vitals::declarative
