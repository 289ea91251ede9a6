#include <algorithm>
#include <thread>
#include <utility>

#include "exporter/check/check_output.h"
#include "exporter/check/check_table.h"
#include "exporter/check/gate/gate.h"
#include "exporter/cli/commands.h"
#include "exporter/cli/one_shot.h"
#include "exporter/cli/progress.h"
#include "exporter/cli/selection.h"
#include "exporter/cli/sources.h"
#include "exporter/serve/health_json.h"

namespace vitals {
namespace {

// --label can only see exported labels, so this exports those that it names. It does not when the
// run is pushed or stored, since the series and the state must keep the configured labels.
void ExportFilteredLabels(const CommandLine& line, const HealthQuery& query, Config& config) {
  if (!line.push_url.empty() || !config.state_dir.empty()) return;
  for (const auto& [key, values] : query.labels) {
    if (Contains(config.labels, key) || Contains(config.namespace_labels, key)) continue;
    (key == kTeamLabel ? config.namespace_labels : config.labels).push_back(key);
  }
}

// Here and below, `gate` may be null.
HealthReport ReportOn(Snapshot snapshot, HealthQuery query, const Gate* gate) {
  if (gate != nullptr) gate->Apply(snapshot, query);
  return {std::move(snapshot), std::move(query)};
}

Result<Snapshot> ReadUntilWell(const Setup& setup, HealthQuery query, Duration patience,
                               const Gate* gate) {
  const SteadyTime deadline = SteadyNow() + patience;
  query.ranks.fill(true);
  query.limit = 1;
  bool hinted = false;
  return WithStore(setup, [&](Store& store) {
    for (Progress progress;; std::this_thread::sleep_for(200ms)) {
      store.Sweep();
      Snapshot snapshot = store.Read();
      const HealthReport report = ReportOn(snapshot, query, gate);
      if (report.snapshot.Settled() && !std::exchange(hinted, true)) HintAtSkipped(store);
      if (ExitCode(report.state) == 0) return snapshot;
      if (gate != nullptr && report.snapshot.Settled()) {
        if (const auto why = gate->WhyNotWait(report)) {
          log::Warn(Cat("not waiting: ", *why));
          return snapshot;
        }
      }
      // The first lists are awaited even past the deadline, as they are without --wait.
      if (SteadyNow() >= deadline && report.snapshot.Settled()) {
        log::Warn(Cat("not all is well after ", FormatDuration(patience)));
        return snapshot;
      }
      progress.Show(deadline - SteadyNow(), WaitingFor(CheckView::Of(report)));
    }
  });
}

}  // namespace

int Check(const CommandLine& line, Setup setup) {
  auto filters = line.filters;
  std::optional<Gate> gate;
  if (!line.manifests.empty()) {
    auto opened = Gate::Open(line, Trim(filters["namespace"]), setup);
    if (!opened) return GiveUp(line, setup, opened.error(), kExitCheckUnknown);
    gate = std::move(*opened);
    filters.erase("namespace");
  }
  auto query = HealthQuery::Parse(filters);
  if (query) ExportFilteredLabels(line, *query, setup.config);
  const bool waits = line.wait && setup.config.from.empty();  // a dump never changes
  auto snapshot = query.and_then([&](const HealthQuery& asked) {
    return waits ? ReadUntilWell(setup, asked, *line.wait, gate ? &*gate : nullptr)
                 : ReadOnce(setup);
  });
  if (!snapshot) return GiveUp(line, setup, snapshot.error(), kExitCheckUnknown);
  if (gate) gate->Apply(*snapshot, *query);
  if (!line.filters.contains("limit")) {
    size_t objects = 0;
    for (const auto& source : snapshot->sources) objects += source.Objects();
    query->limit = std::max(query->limit, objects);
  }

  const auto report = std::make_shared<const HealthReport>(std::move(*snapshot), *query);
  if (gate) gate->LogCaveats(*report);
  PrintCheck(line, CheckView::Of(*report),
             [&](std::ostream& out) { PrintStream(HealthJson(report, setup.config.shard), out); });
  const bool pushed = PushIfAsked(line, setup, report->snapshot);
  return ExitCode(pushed ? report->state : std::min(report->state, Health::kUnknown));
}

}  // namespace vitals
