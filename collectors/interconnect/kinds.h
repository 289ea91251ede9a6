#pragma once

#include "collectors/api/kind.h"

namespace vitals::interconnect {

inline constexpr const char* kGroup = "interconnectedcloud.github.io";

inline Operator TheOperator() {
  return {.name = "qdr-operator", .controllers = {{.images = {"qdr-operator"}}}};
}

Kind Interconnect();

}  // namespace vitals::interconnect
