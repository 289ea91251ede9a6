#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/mutex.h"
#include "base/result.h"
#include "exporter/source/kube/transport.h"

namespace vitals {

enum class Admission { kAllowed, kUnknownToken, kForbidden, kCannotAsk };

// Checks a token with a TokenReview, and then its user's right to get /metrics with a
// SubjectAccessReview. It is thread-safe.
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

  std::optional<Admission> Recall(const std::string& digest) const
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Remember(const std::string& digest, Admission admission)
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  const SteadyClock clock_;
  Mutex mutex_;
  std::condition_variable_any changed_;
  Transports idle_ ABSL_GUARDED_BY(mutex_);
  Cache allowed_ ABSL_GUARDED_BY(mutex_);
  // Refusals are kept apart, so that a flood of bad tokens pushes out no good one.
  Cache refused_ ABSL_GUARDED_BY(mutex_);
  std::string complaint_ ABSL_GUARDED_BY(mutex_);
};

// Returns the SHA-256 digest, as raw bytes.
std::string Digest(std::string_view secret);

}  // namespace vitals
