#include "exporter/cli/one_shot.h"

#include <algorithm>
#include <iostream>
#include <thread>

#include "exporter/cli/commands.h"
#include "exporter/cli/progress.h"
#include "exporter/cli/push.h"
#include "exporter/cli/sources.h"
#include "exporter/serve/exposition.h"
#include "exporter/state/state_writer.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals {
namespace {

bool Succeeded(const Result<>& outcome) {
  if (!outcome) log::Error(outcome.error());
  return outcome.has_value();
}

// Whether the caller may list no namespaced kind across the cluster, as with a team's own rights.
bool LacksClusterRights(const Config& config, const Snapshot& snapshot) {
  const auto reads_all = [](const ClusterConfig& one) { return one.scope.namespaces.empty(); };
  if (!std::ranges::all_of(config.clusters, reads_all)) return false;
  bool refused = false;
  for (const Snapshot::Source& source : snapshot.sources) {
    if (source.served() == nullptr || !source.served()->namespaced) continue;
    if (source.state == Freshness::kLive) return false;
    refused =
        refused || source.state == Freshness::kForbidden || source.state == Freshness::kNotCovered;
  }
  return refused;
}

}  // namespace

void PrintStream(const http::BodyStream& next, std::ostream& out) {
  std::string piece;
  for (bool more = true; more && out; piece.clear()) {
    more = next(piece);
    out << piece;
  }
}

bool PushIfAsked(const CommandLine& line, const Setup& setup, const Snapshot& snapshot) {
  return line.push_url.empty() || Succeeded(Push(line.push_url, snapshot, setup.scrape));
}

int GiveUp(const CommandLine& line, const Setup& setup, const std::string& why, int code) {
  log::Error(why);
  if (!line.push_url.empty()) Succeeded(PushBlindness(line.push_url, setup.scrape));
  return code;
}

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

Result<Snapshot> ReadOnce(Setup& setup, const std::function<void(const Snapshot&, Store&)>& look) {
  setup.config.timing.poll = kDay;
  bool retry_in_namespaces = false;
  auto read = WithStore(setup, [&](Store& store) {
    Snapshot snapshot = store.Read();
    const SteadyTime began = SteadyNow();
    for (std::optional<Progress> progress; !snapshot.Settled();) {
      const Duration spent = SteadyNow() - began;
      if (!progress && spent > 1s) progress.emplace();
      if (progress) progress->ShowReading(spent, snapshot);
      std::this_thread::sleep_for(10ms);
      snapshot = store.Read();
    }
    retry_in_namespaces =
        !setup.asked_namespaces.empty() && LacksClusterRights(setup.config, snapshot);
    if (retry_in_namespaces) return snapshot;
    store.Sweep();
    HintAtSkipped(store);
    HintAtOldDump(setup.config, snapshot);
    if (look) look(snapshot, store);
    return snapshot;
  });
  if (!retry_in_namespaces) return read;
  const Strings namespaces = std::exchange(setup.asked_namespaces, {});
  log::Warn(Cat("nothing may be listed across the cluster; going on as with --namespaces ",
                Join(namespaces, ",")));
  for (ClusterConfig& cluster : setup.config.clusters) cluster.scope.namespaces = namespaces;
  return ReadOnce(setup, look);
}

int PrintMetrics(const CommandLine& line, Setup setup) {
  const auto snapshot = ReadOnce(setup);
  if (!snapshot) return GiveUp(line, setup, snapshot.error(), kExitFailure);
  Exposition exposition(*snapshot, setup.scrape);
  PrintStream([&](std::string& out) { return exposition.Next(out); }, std::cout);
  std::cout << Serialize(telemetry::CollectOfInput());

  const bool pushed = PushIfAsked(line, setup, *snapshot);
  const bool blind = std::ranges::any_of(
      snapshot->sources, [](const auto& source) { return source.InMetrics() && source.Unread(); });
  return pushed && !blind && setup.every_file_parsed ? 0 : kExitFailure;
}

}  // namespace vitals
