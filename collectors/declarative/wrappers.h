#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "base/yaml.h"

// People keep a config where their deployment wants it: at some depth of a chart's values or of a
// HelmRelease, or as text in a ConfigMap or a container's argument.
namespace vitals::declarative {

inline constexpr std::string_view kConfigKind = "CustomResourceStateMetrics";

// What the lines and columns of a config's nodes refer to.
struct ConfigFile {
  std::string_view name;
  std::string_view text;
};

// Called once with each config, or with the syntax error of embedded text that is meant to be one.
using ConfigVisitor = std::function<void(const Result<const yaml::Node*>& root, const ConfigFile&)>;

void ForEachWrappedConfig(const std::vector<yaml::Node>& documents, const ConfigFile& file,
                          const ConfigVisitor& visit);

}  // namespace vitals::declarative
