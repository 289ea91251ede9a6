#pragma once

#include "exporter/store/snapshot.h"

namespace vitals {

// Whether a kind's samples of `family` are left out, because another kind reports the same things
// (Kind::fallback_for) and is the better source now.
bool Superseded(const Snapshot& snapshot, const Snapshot::Source& source, const Family& family);

}  // namespace vitals
