#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>
#include <thread>
#include <utility>

#include "exporter/check/check_output.h"
#include "exporter/check/check_table.h"
#include "exporter/check/gate/gate.h"
#include "exporter/cli/commands.h"
#include "exporter/cli/push.h"
#include "exporter/cli/selection.h"
#include "exporter/cli/sources.h"
#include "exporter/serve/exposition.h"
#include "exporter/serve/health_json.h"
#include "exporter/state/state_writer.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals {
namespace {

void Print(const http::BodyStream& next, std::ostream& out = std::cout) {
  std::string piece;
  for (bool more = true; more && out; piece.clear()) {
    more = next(piece);
    out << piece;
  }
}

bool Succeeded(const Result<>& outcome) {
  if (!outcome) log::Error(outcome.error());
  return outcome.has_value();
}

// The run has read nothing. The Pushgateway is told so too.
int GiveUp(const CommandLine& line, const Setup& setup, const std::string& why, int code) {
  log::Error(why);
  if (!line.push_url.empty()) Succeeded(PushBlindness(line.push_url, setup.scrape));
  return code;
}

// Gives `read` a store that sources are filling, and saves what that learned.
Result<Snapshot> WithStore(const Setup& setup, const std::function<Snapshot(Store&)>& read) {
  const Config& config = setup.config;
  const auto run = [&](Store& store) {
    Sources sources(store);
    auto snapshot = sources.Apply(setup).map([&] { return read(store); });
    telemetry::KeepEventCounts();
    return snapshot;
  };
  if (config.state_dir.empty()) {
    Store store(ClocksOf(config));
    return run(store);
  }
  return state::StateWriter::Open({config.state_dir, config.history}, ClocksOf(config))
      .and_then([&](const auto& writer) { return run(writer->store()); });
}

// A filter sees only exported labels. What is pushed or stored keeps to those of the settings.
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
      // However short the wait, it tells no less than a plain check would.
      if (SteadyNow() >= deadline && report.snapshot.Settled()) {
        log::Warn(Cat("not all is well after ", FormatDuration(patience)));
        return snapshot;
      }
      progress.Show(deadline - SteadyNow(), WaitingFor(CheckView::Of(report)));
    }
  });
}

}  // namespace

Result<Snapshot> ReadOnce(Setup& setup, const std::function<void(const Snapshot&, Store&)>& look) {
  setup.config.timing.poll = kDay;
  return WithStore(setup, [&](Store& store) {
    Snapshot snapshot = store.Read();
    const SteadyTime began = SteadyNow();
    for (std::optional<Progress> progress; !snapshot.Settled();) {
      const Duration spent = SteadyNow() - began;
      if (!progress && spent > 1s) progress.emplace();
      if (progress) progress->ShowReading(spent, snapshot);
      std::this_thread::sleep_for(10ms);
      snapshot = store.Read();
    }
    store.Sweep();
    HintAtSkipped(store);
    HintAtOldDump(setup.config, snapshot);
    if (look) look(snapshot, store);
    return snapshot;
  });
}

int PrintMetrics(const CommandLine& line, Setup setup) {
  const auto snapshot = ReadOnce(setup);
  if (!snapshot) return GiveUp(line, setup, snapshot.error(), kExitFailure);
  Exposition exposition(*snapshot, setup.scrape);
  Print([&](std::string& out) { return exposition.Next(out); });
  std::cout << Serialize(telemetry::CollectOfInput());

  const bool pushed =
      line.push_url.empty() || Succeeded(Push(line.push_url, *snapshot, setup.scrape));
  const bool blind =
      std::any_of(snapshot->sources.begin(), snapshot->sources.end(),
                  [](const auto& source) { return source.InMetrics() && source.Unread(); });
  return pushed && !blind && setup.every_file_parsed ? 0 : kExitFailure;
}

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
  const bool waits = line.wait && setup.config.from.empty();  // files do not get better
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
             [&](std::ostream& out) { Print(HealthJson(report, setup.config.shard), out); });
  const bool pushed =
      line.push_url.empty() || Succeeded(Push(line.push_url, report->snapshot, setup.scrape));
  return ExitCode(pushed ? report->state : std::min(report->state, Health::kUnknown));
}

}  // namespace vitals
