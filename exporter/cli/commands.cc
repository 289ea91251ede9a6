#include "exporter/cli/commands.h"

#include <iostream>

#include "exporter/cli/push.h"
#include "exporter/cli/sources.h"
#include "exporter/explain/cases/runner.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals {
namespace {

int Validate(const SetupLoader& loader) {
  for (const Mistake& mistake : loader.mistakes()) {
    std::cerr << (mistake.warning ? "warning: " : "error: ") << Printable(mistake.message) << '\n';
  }
  const size_t errors = loader.Errors();
  std::cout << (errors == 0 ? "The config is valid." : Count(errors, "error") + ".") << '\n';
  return errors == 0 ? 0 : kExitFailure;
}

int Test(const CommandLine& line) {
  // Cases are full of deliberately bad objects, so warnings are silenced.
  log::Configure(log::Level::kError, log::Format::kText);
  cases::Runner runner(line, std::cout);
  for (const std::string& path : line.operands) runner.Run(path);
  return runner.Finish() ? 0 : kExitFailure;
}

int Dispatch(const CommandLine& line) {
  if (line.command == Command::kTest) return Test(line);
  if (line.command == Command::kDescribeConfig) return DescribeConfig();
  SetupLoader loader(line);
  auto setup = loader.Load();
  if (line.command == Command::kValidate) return Validate(loader);

  if (setup) {
    // Only the daemon logs at the level info. Other commands keep stderr for what went wrong.
    const bool terse =
        line.command != Command::kServe && setup->config.log_level == log::Level::kInfo;
    log::Configure(terse ? log::Level::kWarn : setup->config.log_level, setup->config.log_format);
  }
  loader.LogMistakes();
  if (const auto dated = setup && line.now_from_dumps ? DateByDumps(*setup) : Result<>(); !dated) {
    log::Error(dated.error());
    setup.reset();
  }
  if (!setup) {
    const auto pushed = line.push_url.empty() ? Result<>() : PushBlindness(line.push_url, {});
    if (!pushed) log::Error(pushed.error());
    return line.Judges() ? kExitCheckUnknown : kExitUsage;
  }
  telemetry::NoteConfigLoad(loader.Errors() == 0, loader.Errors());

  switch (line.command) {
    case Command::kMetrics:
      return PrintMetrics(line, std::move(*setup));
    case Command::kCheck:
      if (!line.server_urls.empty()) return CheckServer(line, setup->config);
      return Check(line, std::move(*setup));
    case Command::kWhy:
      return Why(line, std::move(*setup));
    case Command::kEval:
      return Eval(line, std::move(*setup));
    case Command::kExplain:
      return Explain(line, std::move(*setup));
    case Command::kHistory:
      return History(line, setup->config);
    case Command::kIncidents:
      return Incidents(line, setup->config);
    case Command::kDescribeMetrics:
      return DescribeMetrics(line, *setup);
    case Command::kDescribeReasons:
      return DescribeReasons(line, *setup);
    case Command::kDescribeEvidence:
      return DescribeEvidence(line, *setup);
    case Command::kDescribeCatalog:
      return DescribeCatalog(line, *setup);
    case Command::kDescribeRbac:
      return DescribeRbac(line, *setup);
    default:
      return Serve(line, loader, *setup);
  }
}

}  // namespace

int ExitCode(Health state) {
  switch (state) {
    case Health::kDegraded:
      return 2;
    case Health::kUnknown:
      return kExitCheckUnknown;
    case Health::kProgressing:
      return 1;
    default:
      return 0;
  }
}

int Refuse(const std::string& why, int code) {
  std::cerr << "error: " << Printable(why) << '\n';
  return code;
}

int Run(int argc, const char* const* argv) {
  const auto parsed = ParseCommandLine(argc, argv);
  const auto* line = std::get_if<CommandLine>(&parsed);
  if (line == nullptr) return *std::get_if<int>(&parsed);
  const int code = Dispatch(*line);
  if (std::cout.flush()) return code;
  log::Error("cannot write to stdout");
  return line->Judges() ? kExitCheckUnknown : kExitFailure;
}

}  // namespace vitals
