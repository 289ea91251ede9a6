#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/mistake.h"
#include "base/yaml.h"
#include "collectors/api/kind.h"
#include "config/config.h"

namespace vitals {

struct LoadedConfig {
  Config config;
  Mistakes mistakes;  // the config is usable only if all are warnings
};

// A flag or an environment variable, as the value that it gives to one key of the file.
struct Override {
  std::string origin;  // for messages: "--log-level"
  std::string key;     // "log.level"
  yaml::Node value;
};

inline yaml::Node FlagValue(std::string text) {
  return {.type = yaml::Node::Type::kScalar, .text = std::move(text)};
}

// Config keys that are written in another sort of file, such as a file of test cases.
struct InlineSettings {
  std::string file;
  yaml::Node keys;
};

struct ConfigLoader {
  // Registers the kinds' thresholds, and their names for `collectors` and `versions`.
  void Declare(const Kinds& kinds);

  std::vector<const Threshold*> thresholds = CommonThresholds();
  std::vector<Resource> built_in;   // what the names under `collectors` and `versions` can mean
  Config defaults;                  // the file overrides these
  InlineSettings inline_settings;   // these override the file
  std::vector<Override> overrides;  // these override all else
  // Set this to false where an API server will validate the selectors, and report errors for each
  // kind.
  bool check_selectors = true;

  // An empty path means no file.
  LoadedConfig Load(const std::string& path) const;
  // `path` is for messages, and is where relative paths start.
  LoadedConfig LoadText(std::string_view text, const std::string& path) const;
  // What is wrong with the overrides whatever the file says.
  Mistakes CheckOverrides() const;
};

// One key of the file, for its JSON Schema.
struct KeyDescription {
  std::string name;  // "listen", "log.level" or "clusters.name"
  std::string_view help;
  std::string_view shape;       // the schema's keywords, in YAML's flow style
  std::string_view by_default;  // in YAML; empty for none
};

inline constexpr std::string_view kDurationShape = "$ref: '#/$defs/duration'";

// Every key but those under `thresholds`, which the kinds declare.
std::vector<KeyDescription> ConfigKeys();

}  // namespace vitals
