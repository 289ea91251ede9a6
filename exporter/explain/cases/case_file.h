#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/mistake.h"
#include "base/time.h"
#include "base/yaml.h"
#include "exporter/explain/cases/series.h"

// The files that `kube-vitals test` runs. docs/rule-tools.md describes their format.
namespace vitals::cases {

// One moment in the life of an object, and what is expected then.
struct Step {
  std::string place;  // "FILE:LINE"
  WallTime time;
  yaml::Node object;     // whole
  bool written = false;  // if not, only time has passed

  std::optional<std::string> verdict;  // "degraded Overdue", "degraded" or "none"
  std::optional<std::string> message;
  std::vector<ExpectedSample> samples;
  std::vector<ExpectedFamily> families;
  Strings unreadable;
};

struct Case {
  std::string name;
  yaml::Node resources;  // entries of a custom resource config, for this case alone
  int config_errors = 0;
  std::vector<Step> steps;  // never empty
};

// One document of a file.
struct Suite {
  std::string file;
  std::string place;
  std::string config_file;
  yaml::Node settings;  // keys of the config file
  yaml::Node base;
  bool complete = false;  // each reason and family of the kind must have a case
  std::vector<Case> cases;
};

// None if the file holds something else, such as a config. The suites are usable only if nothing
// was added to `mistakes`. `now` is for a suite that names no time.
std::vector<Suite> ReadCaseFile(const std::string& file, std::optional<WallTime> now,
                                Mistakes& mistakes);

// Maps merge. Anything else replaces, also {} and null.
void LayOver(yaml::Node& base, const yaml::Node& patch);

}  // namespace vitals::cases
