#pragma once

#include "collectors/api/kind.h"

namespace vitals::hoprd {

inline constexpr const char* kGroup = "hoprnet.org";

// The operator's chart runs the same image as a webhook too, which must not be taken for the
// operator.
inline Operator TheOperator() {
  return {.name = "hoprd-operator",
          .controllers = {{.images = {"hoprd-operator"}, .names = {"!*-webhook"}}}};
}

Kind Hoprd();
Kind ClusterHoprd();
Kind IdentityPool();
Kind IdentityHoprd();

// The secrets of every kind in the group.
Kind WholeGroup();

}  // namespace vitals::hoprd
