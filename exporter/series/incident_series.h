#pragma once

#include <span>

#include "exporter/series/series.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// A family that has no series for an object that has always been sound.
struct TroubleFamily {
  // Adds a series with these labels beside the object's identity.
  using Add = const std::function<void(std::string_view labels, double value)>&;

  Family family;
  void (*write)(const Row& row, Add add);
};

std::string RootLabel(const ObjectName& root);

// What the judge has decided, for the alert rules to select.
std::span<const TroubleFamily> TroubleFamilies();

}  // namespace vitals
