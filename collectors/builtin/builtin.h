#pragma once

#include "collectors/api/kind.h"

namespace vitals {

// Every built-in kind that can be read, also those that are off by default.
Kinds BuiltInKinds();
// BuiltInKinds(), and the kinds of which only the secrets are known.
Kinds KnownKinds();

}  // namespace vitals
