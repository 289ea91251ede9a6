#include "base/version.h"

namespace vitals {

const char* Version() { return VITALS_VERSION; }

}  // namespace vitals
