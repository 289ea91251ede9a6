#pragma once

#include <memory>

#include "base/result.h"

namespace vitals::kube {

// Holding a share entitles one watch to a socket of its own. Watches may not take every file
// descriptor of the process, or lists and scrapes would fail. The error names the limit.
using DescriptorShare = std::shared_ptr<void>;
Result<DescriptorShare> TakeDescriptorShare();

}  // namespace vitals::kube
