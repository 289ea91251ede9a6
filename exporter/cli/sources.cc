#include "exporter/cli/sources.h"

#include <algorithm>

#include "exporter/source/files/dump_time.h"
#include "exporter/source/files/file_source.h"
#include "exporter/source/kube/cluster_thread.h"
#include "exporter/source/kube/connect.h"

namespace vitals {

Sources::Sources(Store& store) : store_(store) {}
Sources::~Sources() = default;

Result<> Sources::Apply(const Setup& setup) {
  if (setup.config.from.empty()) {
    if (auto started = ReadClusters(setup); !started) return started;
  } else {
    ReadFiles(setup);
  }
  const Strings& errors = setup.errors;
  store_.SetConfigError(errors.empty() ? "" : FirstOf(errors.front(), errors.size()));
  return {};
}

Result<> Sources::ReadClusters(const Setup& setup) {
  const std::vector<ClusterConfig>& wanted = setup.config.clusters;
  std::unique_ptr<kube::Transport> transport;
  if (wanted.front().name.empty() && !clusters_.contains("")) {
    auto connected = kube::Connect(wanted.front());
    if (!connected) return Fail(connected.error());
    transport = std::move(*connected);
  }

  // Removed clusters are stopped first, so that a renamed cluster can take over the memory of its
  // old name.
  std::set<std::string> names;
  for (const ClusterConfig& cluster : wanted) names.insert(cluster.name);
  store_.unseen().SetClusters(names);
  for (auto& [name, thread] : std::exchange(clusters_, {})) {
    if (names.contains(name)) {
      clusters_[name] = std::move(thread);
    } else {
      thread.reset();
      store_.Publish(name, {});
    }
  }

  for (const ClusterConfig& cluster : wanted) {
    kube::ClusterSettings settings{cluster, setup.planner, setup.OptionsOf(cluster),
                                   setup.config.timing};
    if (auto& thread = clusters_[cluster.name]) {
      thread->Reconfigure(std::move(settings));
    } else {
      thread = std::make_unique<kube::ClusterThread>(store_, std::move(settings),
                                                     std::exchange(transport, nullptr));
    }
  }
  return {};
}

void Sources::ReadFiles(const Setup& setup) {
  if (Contains(setup.config.from, "-") && std::exchange(stdin_used_, true)) {
    log::Warn("stdin cannot be read again, so the objects stay as they were first read");
    return;
  }
  FileSource(store_, setup.planner, setup.OptionsOf({}), setup.config.clusters.front().scope)
      .Load(setup.Dumps());
}

Result<> DateByDumps(Setup& setup) {
  DumpFiles files = setup.Dumps();
  if (auto held = files.HoldPipes(); !held) return held;
  setup.piped = files.piped;
  setup.dated_by_dumps = true;
  setup.config.now = TimeOfDump(files, setup.planner, WallNow());
  log::Warn(setup.config.now ? Cat("judging as of ", FormatTime(*setup.config.now),
                                   ", the last time that the files record")
                             : "the files record no time, so --now auto takes the present");
  return {};
}

Clocks ClocksOf(const Config& config) {
  if (!config.now) return {};
  return {.wall = [now = *config.now] { return now; }};
}

void HintAtSkipped(const Store& store) {
  const Strings kinds = store.Skipped();
  if (kinds.empty()) return;
  log::Warn(Cat("skipped ", Count(kinds.size(), "kind"), " that no collector reads: ",
                JoinFirst(kinds, 12), "; --discover reads them all, and --watch those it names"));
}

void HintAtOldDump(const Config& config, const Snapshot& snapshot) {
  if (config.from.empty() || config.now) return;
  std::optional<WallTime> last_beat;
  bool all_stale = true;
  snapshot.ForEachRow([&](const Row& row) {
    for (const Record::StoredFinding& one : row.record().findings()) {
      if (one.when != Record::StoredFinding::kHeartbeat) continue;
      last_beat = std::max(one.moment, last_beat.value_or(one.moment));
      all_stale = all_stale && row.judgement().silent;
    }
  });
  if (!last_beat || !all_stale) return;
  log::Warn(
      Cat("the newest heartbeat in the files is ", FormatDuration(snapshot.now - *last_beat),
          " old, so all count as stopped. To judge the dump as of when it was taken, add --now ",
          FormatTime(std::chrono::ceil<std::chrono::seconds>(*last_beat)), " or --now auto"));
}

}  // namespace vitals
