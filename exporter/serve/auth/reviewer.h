#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/result.h"
#include "exporter/source/kube/transport.h"

namespace vitals {

enum class Admission { kAllowed, kUnknownToken, kForbidden, kCannotAsk };

// Asks an API server whose a token is, and whether they may get /metrics. For many threads at once.
class Reviewer {
 public:
  using Transports = std::vector<std::unique_ptr<kube::Transport>>;
  using Abandoned = std::function<bool()>;

  // Each transport carries one review at a time.
  explicit Reviewer(Transports transports, SteadyClock clock = SteadyNow);

  Admission Review(const std::string& token, const Abandoned& abandoned);

 private:
  struct Remembered {
    Admission admission;
    SteadyTime until;
  };
  using Cache = std::map<std::string, Remembered>;  // by the token's digest

  std::optional<Admission> Recall(const std::string& digest) const;
  void Remember(const std::string& digest, Admission admission);

  const SteadyClock clock_;
  std::mutex mutex_;
  std::condition_variable changed_;
  Transports idle_;
  Cache allowed_;
  Cache refused_;  // apart, so that a flood of bad tokens pushes out no good one
  std::string complaint_;
};

// SHA-256.
std::string Digest(std::string_view secret);

}  // namespace vitals
