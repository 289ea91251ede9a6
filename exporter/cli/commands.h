#pragma once

#include "exporter/cli/setup.h"

// The commands. Each returns the process's exit code.
namespace vitals {

int Run(int argc, const char* const* argv);

int Serve(const CommandLine& line, SetupLoader& loader, const Setup& setup);
int PrintMetrics(const CommandLine& line, Setup setup);
int Check(const CommandLine& line, Setup setup);
int Why(const CommandLine& line, Setup setup);
int Eval(const CommandLine& line, Setup setup);
int Explain(const CommandLine& line, Setup setup);
int CheckServer(const CommandLine& line, const Config& config);
int History(const CommandLine& line, const Config& config);
int Incidents(const CommandLine& line, const Config& config);
int DescribeMetrics(const CommandLine& line, const Setup& setup);
int DescribeReasons(const CommandLine& line, const Setup& setup);
int DescribeEvidence(const CommandLine& line, const Setup& setup);
int DescribeCatalog(const CommandLine& line, const Setup& setup);
int DescribeConfig();
int DescribeRbac(const CommandLine& line, const Setup& setup);

inline constexpr int kExitFailure = 1;
inline constexpr int kExitUsage = 2;
inline constexpr int kExitCheckUnknown = 3;

// The exit code by which `check` and `why` tell a state.
int ExitCode(Health state);
// Prints the error on stderr, and returns `code`.
int Refuse(const std::string& why, int code = kExitFailure);

}  // namespace vitals
