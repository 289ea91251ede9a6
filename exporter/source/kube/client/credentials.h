#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "base/result.h"
#include "collectors/api/time.h"
#include "exporter/source/kube/client/access.h"

namespace vitals::kube {

// What a request is sent with, checked and ready. Any part may be empty.
struct Identity {
  std::string authority;  // PEM, like the next two
  std::string certificate;
  std::string key;
  std::string token;
  Pairs impersonation;

  bool operator==(const Identity&) const = default;
};

// Keeps an identity fresh: reads files again, and runs the exec plugin on a thread of its own.
// No call waits for the plugin. For one thread.
class Credentials {
 public:
  using Current = std::shared_ptr<const Identity>;
  // The user as the kubeconfig has it now.
  using Reload = std::function<std::optional<User>()>;

  // Reads and checks the files; runs no plugin.
  static Result<std::unique_ptr<Credentials>> Load(Access access, Reload reload,
                                                   Clock clock = SteadyTime);
  Credentials(Access access, Reload reload, Clock clock);

  // Null while the plugin runs; `ready` is then called, from another thread, when to ask again.
  Result<Current> Get(const std::function<void()>& ready);
  // The server answered 401 to `refused`. Returns whether another try would send something new.
  bool Renew(const Current& refused);

 private:
  struct Issued {
    Identity identity;
    Time until;
  };

  Result<> ReadFiles();
  void StartPlugin(const ExecPlugin& plugin, const std::function<void()>& ready);
  void FinishPlugin();

  Access access_;
  const Reload reload_;
  const Clock clock_;
  Current from_files_;
  Time read_at_ = 0;

  Current from_plugin_;
  Time plugin_valid_until_ = 0;
  Time next_renewal_ = 0;
  std::string failure_;
  Seconds failure_pause_ = 0;
  Time failed_until_ = 0;
  Result<Issued> outcome_;  // the plugin's thread has it until `finished_`
  std::atomic<bool> finished_ = false;
  std::jthread plugin_;  // last, so that it ends first
};

}  // namespace vitals::kube
