#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "config/loader.h"
#include "exporter/serve/parameters.h"

namespace vitals {

// Each is a parameter of the API, with its repeats joined by commas.
using Filters = Parameters;

enum class Command {
  kServe,
  kMetrics,
  kCheck,
  kWhy,
  kHistory,
  kIncidents,
  kDescribeMetrics,
  kDescribeReasons,
  kDescribeCatalog,
  kDescribeEvidence,
  kDescribeRbac,
  kDescribeConfig,
  kValidate,
  kTest,
  kEval,
  kExplain,
};

struct CommandLine {
  // If so, its exit code tells health, and every failure of its own is "unknown".
  bool Judges() const { return command == Command::kCheck || command == Command::kWhy; }

  Command command = Command::kServe;
  std::string config_file;
  // Reads the file anew and lays the environment and the flags over it.
  std::function<LoadedConfig()> load;
  // The same with further settings, and with `file` unless --config names one.
  std::function<LoadedConfig(const std::string& file, InlineSettings)> load_with;
  Strings operands;             // the words after the command
  bool now_from_dumps = false;  // --now auto

  std::string output;  // one of the forms that the command has
  bool quiet = false;
  bool no_headers = false;
  bool all_objects = false;     // check --all
  bool all_collectors = false;  // describe --all: also those that are off, and --watch's

  Filters filters;
  Strings server_urls;  // check and history: the daemons to ask
  std::string server_ca_file;
  Strings manifests;  // check -f
  std::optional<Duration> wait;
  Duration status_wait = 30s;
  std::string push_url;  // check and metrics
};

// The exit code instead, if the run is over: help or the version was printed, or a usage error.
std::variant<CommandLine, int> ParseCommandLine(int argc, const char* const* argv);

}  // namespace vitals
