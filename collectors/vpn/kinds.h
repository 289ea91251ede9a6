#pragma once

#include "collectors/api/kind.h"

namespace vitals::vpn {

inline constexpr const char* kGroup = "vpn.beebs.dev";

// The operator runs as four Deployments of one image, each of which manages one kind.
inline Operator TheOperator() {
  const auto of = [](const char* kind, const char* argument) {
    return Operator::Controller{.kinds = {kind}, .images = {"vpn-operator"}, .argument = argument};
  };
  return {.name = "vpn-operator",
          .controllers = {of("MaskProvider", "manage-providers"), of("Mask", "manage-masks"),
                          of("MaskConsumer", "manage-consumers"),
                          of("MaskReservation", "manage-reservations")}};
}

Kind MaskProvider();
Kind Mask();
Kind MaskConsumer();
Kind MaskReservation();

}  // namespace vitals::vpn
