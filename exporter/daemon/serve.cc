#include <malloc.h>

#include <memory>
#include <vector>

#include "base/version.h"
#include "exporter/cli/commands.h"
#include "exporter/cli/sources.h"
#include "exporter/daemon/file_watch.h"
#include "exporter/daemon/signals.h"
#include "exporter/serve/auth/guard.h"
#include "exporter/serve/routes.h"
#include "exporter/state/state_writer.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals {
namespace {

constexpr Duration kLookEvery = 0.5s;
// Without malloc_trim(), glibc keeps the memory that a relist or a deletion has freed.
constexpr Duration kTrimEvery = 30s;

Strings FilesOf(const CommandLine& line, const Config& config) {
  Strings files = config.custom_resource_files;
  files.insert(files.end(), config.from.begin(), config.from.end());
  if (!line.config_file.empty()) files.push_back(line.config_file);
  return files;
}

class Daemon {
 public:
  Daemon(const CommandLine& line, SetupLoader& loader, const Setup& setup, Guard guard,
         state::StateWriter& writer)
      : line_(line),
        loader_(loader),
        started_with_(setup.config),
        store_(writer.store()),
        sources_(store_),
        routes_(store_, std::bind_front(&state::StateWriter::OpenReader, &writer), std::move(guard),
                setup.scrape) {}

  Result<> Start(const Setup& setup) {
    const Config& config = setup.config;
    watch_.Start(FilesOf(line_, config));
    // A cluster's credentials are found before listening, so that a failed start never logs
    // "listening". Files are read afterwards, since that can take long and the probes must answer.
    const bool from_files = !config.from.empty();
    if (auto applied = from_files ? Result<>() : Apply(setup); !applied) return applied;

    auto server = http::Server::Start(
        config.listen, config.tls, [this](const auto& request) { return routes_.Answer(request); });
    if (!server) return Fail(server.error());
    log::Info(Cat("kube-vitals ", Version(), " listening on ", (*server)->Url()));
    servers_.push_back(std::move(*server));
    if (config.telemetry_listen) {
      server = http::Server::Start(
          *config.telemetry_listen, config.tls,
          [this](const auto& request) { return routes_.AnswerTelemetry(request); });
      if (!server) return Fail(server.error());
      log::Info(Cat("telemetry is at ", (*server)->Url()));
      servers_.push_back(std::move(*server));
    }
    return from_files ? Apply(setup) : Result<>();
  }

  void Run(Signals& signals) {
    for (SteadyTime next_trim;;) {
      const Signals::Order order = signals.Wait(kLookEvery);
      if (order == Signals::Order::kStop) return;
      if (order == Signals::Order::kReload || watch_.Changed()) Reload();
      store_.Sweep();
      if (SteadyNow() >= next_trim) {
        malloc_trim(0);
        next_trim = SteadyNow() + kTrimEvery;
      }
    }
  }

 private:
  Result<> Apply(const Setup& setup) {
    if (auto applied = sources_.Apply(setup); !applied) return applied;
    if (!setup.config.from.empty()) HintAtSkipped(store_);
    HintAtOldDump(setup.config, store_.Read());
    routes_.Open(setup.scrape, setup.config.clusters);
    return {};
  }

  void Reload() {
    watch_.Start(watch_.paths());
    const auto setup = loader_.Load();
    loader_.LogMistakes();
    const Result<> applied = setup ? Apply(*setup) : Fail("it has errors");
    telemetry::NoteConfigLoad(applied && loader_.Errors() == 0, loader_.Errors());
    if (!applied) {
      log::Error(Cat("the new config is not used, and the last good one stays: ", applied.error()));
      return;
    }
    const Config& config = setup->config;
    log::Configure(config.log_level, config.log_format);
    if (const Strings files = FilesOf(line_, config); files != watch_.paths()) watch_.Start(files);
    if (config.listen != started_with_.listen || config.tls != started_with_.tls ||
        config.auth != started_with_.auth || config.state_dir != started_with_.state_dir ||
        config.history != started_with_.history) {
      log::Warn("changes to listen, tls, auth, stateDir and history take effect at the next start");
    }
    log::Info("config reloaded");
  }

  const CommandLine& line_;
  SetupLoader& loader_;
  const Config started_with_;
  FileWatch watch_;
  Store& store_;
  Sources sources_;
  Routes routes_;
  std::vector<std::unique_ptr<http::Server>> servers_;
};

Result<> ServeUntilStopped(const CommandLine& line, SetupLoader& loader, const Setup& setup) {
  Signals signals;
  const Config& config = setup.config;
  auto guard = MakeGuard(config.auth, config.clusters.front());
  if (!guard) return Fail(guard.error());
  const auto writer =
      state::StateWriter::Open({config.state_dir, config.history, true}, ClocksOf(config));
  if (!writer) return Fail(writer.error());

  Daemon daemon(line, loader, setup, std::move(*guard), **writer);
  if (auto started = daemon.Start(setup); !started) return started;
  daemon.Run(signals);
  log::Info("stopping");
  // The state is saved before the sources stop, since stopping one can hang.
  (*writer)->Close();
  return {};
}

}  // namespace

int Serve(const CommandLine& line, SetupLoader& loader, const Setup& setup) {
  const auto served = ServeUntilStopped(line, loader, setup);
  if (!served) log::Error(served.error());
  return served ? 0 : kExitFailure;
}

}  // namespace vitals
