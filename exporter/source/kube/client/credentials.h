#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "base/result.h"
#include "base/time.h"
#include "exporter/source/kube/client/access.h"

namespace vitals::kube {

// The checked credentials that a request is sent with. Any part may be empty.
struct Identity {
  std::string authority;  // PEM, like the next two
  std::string certificate;
  std::string key;
  std::string token;
  Pairs impersonation;

  bool operator==(const Identity&) const = default;
};

// Keeps an identity fresh: reads files again, and runs the exec plugin on a thread of its own. No
// call waits for the plugin. It is not thread-safe.
class Credentials {
 public:
  using Current = std::shared_ptr<const Identity>;
  // Reads the kubeconfig again, and returns the user that it has now.
  using Reload = std::function<std::optional<User>()>;

  // Reads and checks the files; runs no plugin.
  static Result<std::unique_ptr<Credentials>> Load(Access access, Reload reload,
                                                   SteadyClock clock = SteadyNow);
  Credentials(Access access, Reload reload, SteadyClock clock);

  // Returns null while the plugin runs. `ready` is called, from another thread, once it has ended.
  Result<Current> Get(const std::function<void()>& ready);
  // The server answered 401 to `refused`. Returns whether another try would send something new.
  bool Renew(const Current& refused);

 private:
  struct Issued {
    Identity identity;
    SteadyTime until;
  };

  Result<> ReadFiles();
  void StartPlugin(const ExecPlugin& plugin, const std::function<void()>& ready);
  void FinishPlugin();

  Access access_;
  const Reload reload_;
  const SteadyClock clock_;
  Current from_files_;
  SteadyTime read_at_;

  Current from_plugin_;
  SteadyTime plugin_valid_until_;
  SteadyTime next_renewal_;
  std::string failure_;
  Duration failure_pause_ = 0s;
  SteadyTime failed_until_;
  Result<Issued> outcome_;  // only the plugin's thread uses it until `finished_` is set
  std::atomic<bool> finished_ = false;
  std::jthread plugin_;  // declared last, so that it is destroyed first
};

}  // namespace vitals::kube
