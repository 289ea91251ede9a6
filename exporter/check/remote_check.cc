#include <set>
#include <thread>

#include "exporter/check/check_output.h"
#include "exporter/check/check_table.h"
#include "exporter/cli/commands.h"
#include "exporter/cli/merge.h"
#include "exporter/cli/progress.h"

namespace vitals {
namespace {

constexpr Duration kAskEvery = 0.5s;

std::vector<Reply> AskForHealth(const CommandLine& line, const Config& config,
                                const Filters& filters) {
  return AskDaemons(
      line, config, "/api/v1/health", filters, "objects",
      [](const ApiAnswer& answer) { return CheckView::Of(answer).map([](const CheckView&) {}); });
}

// It also waits for a daemon that is not up yet.
void WaitUntilWell(const CommandLine& line, const Config& config) {
  const SteadyTime deadline = SteadyNow() + *line.wait;
  auto worst = line.filters;
  worst.erase("state");
  worst["limit"] = "1";
  for (Progress progress;;) {
    const SteadyTime asked = SteadyNow();
    const auto answer = MergeHealth(AskForHealth(line, config, worst), worst);
    const auto view = answer ? CheckView::Of(*answer) : Fail(answer.error());
    if (view && ExitCode(view->state) == 0) return;
    const Duration left = deadline - SteadyNow();
    if (left <= 0s) break;
    progress.Show(left, view ? WaitingFor(*view) : Printable(view.error()));
    // With several daemons, each sends every object. A slow answer lengthens the pause, so that
    // polling does not keep them busy.
    std::this_thread::sleep_for(kAskEvery + std::min<Duration>(SteadyNow() - asked, left));
  }
  log::Warn(Cat("not all is well after ", FormatDuration(*line.wait)));
}

// The merged table does not show which daemon reported what, so a disagreement is logged.
void WarnOfDifferences(const std::vector<Reply>& replies) {
  std::set<std::string_view> states;
  Strings told;
  for (const auto& [server, answer] : replies) {
    if (!answer) continue;
    const Field& root = answer->root();
    if (root["unmatched"].Size() == 0) {
      states.insert(root["state"].TextOr());
      told.push_back(Cat(server, " says ", root["state"].TextOr()));
    }
  }
  if (states.size() > 1) log::Warn(Join(told, "; "));
}

}  // namespace

int CheckServer(const CommandLine& line, const Config& config) {
  if (line.wait) WaitUntilWell(line, config);
  std::vector<Reply> replies = AskForHealth(line, config, line.filters);
  const bool whole = AllAnswered(replies);
  WarnOfDifferences(replies);
  const auto answer = MergeHealth(std::move(replies), line.filters);
  const auto view = answer ? CheckView::Of(*answer) : Fail(answer.error());
  if (!view) {
    if (whole) log::Error(view.error());
    return kExitCheckUnknown;
  }
  PrintCheck(line, *view, [&](std::ostream& out) { answer->Print(out); });
  return ExitCode(view->state);
}

}  // namespace vitals
