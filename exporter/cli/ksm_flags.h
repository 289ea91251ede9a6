#pragma once

#include "config/loader.h"
#include "exporter/cli/flags.h"

// kube-state-metrics' flags, so that swapping the image is a whole migration.
namespace vitals::ksm {

// Those that kube-vitals does not have as its own.
FlagGroup Flags();
bool AnyGiven(const GivenFlags& given);

// Adds to `loader` what the flags mean beyond their keys, or refuses one of them by name.
Result<> Apply(const GivenFlags& given, ConfigLoader& loader);
// What can be settled only once the config file has been read.
void Finish(const GivenFlags& given, LoadedConfig& loaded);

}  // namespace vitals::ksm
