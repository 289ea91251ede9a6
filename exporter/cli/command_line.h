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
  // Whether the exit code tells health. Such a command reports each of its own failures as
  // "unknown".
  bool Judges() const { return command == Command::kCheck || command == Command::kWhy; }

  Command command = Command::kServe;
  std::string config_file;
  // Reads the config file again, and applies the environment and the flags on top of it.
  std::function<LoadedConfig()> load;
  // Like `load`, but with extra settings, and from `file` unless --config names another.
  std::function<LoadedConfig(const std::string& file, InlineSettings)> load_with;
  Strings operands;             // the words after the command
  bool now_from_dumps = false;  // --now auto

  std::string output;  // one of the command's output formats
  bool quiet = false;
  bool no_headers = false;
  bool all_objects = false;     // check --all
  bool all_collectors = false;  // describe --all: also what is off by default

  Filters filters;
  Strings server_urls;  // the daemons to ask
  std::string server_ca_file;
  Strings manifests;  // check -f
  std::optional<Duration> wait;
  Duration status_wait = 30s;
  std::string push_url;  // check and metrics
};

// Returns an exit code if there is nothing left to run: after --help, --version or a usage error.
std::variant<CommandLine, int> ParseCommandLine(int argc, const char* const* argv);

}  // namespace vitals
