#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/mistake.h"
#include "base/time.h"
#include "base/yaml.h"
#include "exporter/explain/cases/patch.h"
#include "exporter/explain/cases/series.h"

// The files that `kube-vitals test` runs. docs/add-an-operator.md describes their format.
namespace vitals::cases {

// The key of the object that a case is about. The author chooses the keys of the other objects.
inline constexpr const char* kIt = "it";

// A new version of an object.
struct Write {
  std::string key;
  yaml::Node object;  // the whole object, and not a patch
  bool deletes = false;
};

// One moment in the life of an object, and what is expected then.
struct Step {
  std::string place;  // "FILE:LINE"
  WallTime time;
  std::vector<Write> writes;  // none if only time has passed

  // The keys of these two maps are those of the objects.
  std::map<std::string, std::string> verdicts;  // "degraded Overdue", "degraded" or "none"
  std::map<std::string, Strings> opens;         // "critical Expired", since the step before
  std::optional<std::string> message;
  std::vector<ExpectedSample> samples;
  std::vector<ExpectedFamily> families;
  Strings unreadable;
};

struct Case {
  std::string name;
  yaml::Node resources;  // entries of a custom resource config, for this case alone
  int config_errors = 0;
  bool is_story = false;    // if so, only the incidents that it names may open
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

// Returns no suites if the file holds something else, such as a config. The suites are usable only
// if nothing was added to `mistakes`. `now` is the time for a suite that names none.
std::vector<Suite> ReadCaseFile(const std::string& file, std::optional<WallTime> now,
                                Mistakes& mistakes);

}  // namespace vitals::cases
