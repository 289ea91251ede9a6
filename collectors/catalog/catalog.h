#pragma once

#include "collectors/api/kind.h"

namespace vitals {

// The YAML files beside this one are built into the program. This returns the entries of every file
// that has an API group which `reach` may match. A file is compiled when it is first asked for,
// from any thread, so an operator that is not installed costs nothing.
Kinds CatalogEntries(const KindSelector& reach);

}  // namespace vitals
