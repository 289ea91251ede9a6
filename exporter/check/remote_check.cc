#include <iostream>
#include <thread>

#include "exporter/check/check_table.h"
#include "exporter/cli/commands.h"

namespace vitals {
namespace {

constexpr Duration kAskEvery = 0.5s;
constexpr const char* kPath = "/api/v1/health";

// A daemon that is not up yet is waited for too.
void WaitUntilWell(const CommandLine& line, const Config& config) {
  const SteadyTime deadline = SteadyNow() + *line.wait;
  auto worst = line.filters;
  worst.erase("state");
  worst["limit"] = "1";
  for (Progress progress;; std::this_thread::sleep_for(kAskEvery)) {
    const auto answer = AskDaemon(line, config, kPath, worst, "objects");
    const auto view = answer ? CheckView::Of(*answer) : Fail(answer.error());
    if (view && ExitCode(view->state) == 0) return;
    if (SteadyNow() >= deadline) break;
    progress.Show(deadline - SteadyNow(), view ? WaitingFor(*view) : Printable(view.error()));
  }
  log::Warn(Cat("not all is well after ", FormatDuration(*line.wait)));
}

}  // namespace

int CheckServer(const CommandLine& line, const Config& config) {
  if (line.wait) WaitUntilWell(line, config);
  const auto answer = AskDaemon(line, config, kPath, line.filters, "objects");
  const auto view = answer ? CheckView::Of(*answer) : Fail(answer.error());
  if (!view) {
    log::Error(view.error());
    return kExitCheckUnknown;
  }
  if (const auto shards = answer->root()["totalShards"].AsExactUnsigned()) {
    log::Warn(Cat("the server is one of ", *shards, " shards, and tells only of its own objects"));
  }
  if (line.output == "json") {
    answer->Print(std::cout);
  } else {
    PrintCheckTable(*view, std::cout, WantsColour());
  }
  return ExitCode(view->state);
}

}  // namespace vitals
