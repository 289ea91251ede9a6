#pragma once

#include <span>

#include "exporter/series/series.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// A family that has no series for an object that has always been healthy.
struct TroubleFamily {
  // Adds a series with these labels and those that identify the object.
  using Add = const std::function<void(std::string_view labels, double value)>&;

  Family family;
  void (*write)(const Row& row, Add add);
};

std::string RootLabel(const ObjectName& root);

// The families that export the judge's decisions, which the alert rules select from.
std::span<const TroubleFamily> TroubleFamilies();

}  // namespace vitals
