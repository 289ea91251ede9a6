#pragma once

#include <memory>

#include "collectors/api/kind.h"

namespace vitals {

// The Kind for resources that `--watch` or discovery finds. It exports their conditions, and judges
// them by Kubernetes' conventions.
std::shared_ptr<const Kind> Conventions(KindSelector selector);

}  // namespace vitals
