#pragma once

#include "config/loader.h"
#include "exporter/cli/flags.h"

// Accepts kube-state-metrics' flags, so that a migration needs only a change of image.
namespace vitals::ksm {

// Returns the flags that only kube-state-metrics has. Those that both have are in command_line.cc.
FlagGroup Flags();
bool AnyGiven(const GivenFlags& given);

// Applies the flags that do more than set one config key, and refuses those that are unsupported.
Result<> Apply(const GivenFlags& given, ConfigLoader& loader);
// Applies what depends on the config file, once that has been read.
void Finish(const GivenFlags& given, LoadedConfig& loaded);

}  // namespace vitals::ksm
