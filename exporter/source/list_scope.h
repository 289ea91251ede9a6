#pragma once

#include <memory>
#include <string>

#include "config/config.h"
#include "exporter/judge/index.h"

namespace vitals {

// Whether the objects of a namespace are read. Cluster-scoped objects always are.
bool Reads(const Scope& scope, std::string_view ns);

// Describes a list for the judge: its schema, its origin and the namespaces that it covers. An
// empty `ns` means all that `scope` reads. `server` is as in Provenance.
ObjectList::Scope ListScope(std::shared_ptr<const Schema> schema, const Scope& scope,
                            const std::string& server, const std::string& ns = "");

}  // namespace vitals
