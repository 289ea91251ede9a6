#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "config/loader.h"
#include "config/setting.h"

// The keys of the config file, and how each is read. For the loader alone.
namespace vitals {

// The config while it is being read.
struct Draft {
  const ConfigLoader& loader;
  Config config;
  ClusterConfig cluster;               // the top-level keys, or the entry of `clusters` at hand
  std::map<std::string, Setting> set;  // where each key was last set
};

struct Key {
  std::string_view name;
  void (*read)(const Setting&, Draft&);
  // As in KeyDescription.
  std::string_view help;
  std::string_view shape;
  std::string_view by_default;
};

std::span<const Key> Keys();

// The keys that an entry of `clusters` can have.
inline const Strings kClusterKeys = {"name",       "kubeconfig",        "context",
                                     "namespaces", "excludeNamespaces", "selector"};

}  // namespace vitals
