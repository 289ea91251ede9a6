#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "exporter/check/gate/manifest.h"
#include "exporter/cli/setup.h"
#include "exporter/serve/health_report.h"

namespace vitals {

// `check -f`: a verdict on just the objects that a manifest names.
class Gate {
 public:
  // Reads the manifest, and restricts `setup` to it. `ns` is --namespace.
  static Result<Gate> Open(const Strings& paths, std::string_view ns, Setup& setup);

  // Leaves the named objects. One that is missing stands there as unknown, and one that is paused
  // part-way as progressing.
  Snapshot Narrow(const Snapshot& all) const;

  // These take a report on a narrowed snapshot.

  // What is wrong, if it will not mend itself.
  std::optional<std::string> WhyNotWait(const HealthReport& report) const;
  // Names the objects that pass with no proof that the manifest has taken effect.
  void LogCaveats(const HealthReport& report) const;

 private:
  class Generations;

  Gate() = default;
  void NarrowKind(const Manifest::GroupAndKind& kind, const Snapshot& all,
                  const std::optional<std::string>& cluster, Snapshot& narrowed) const;

  Manifest manifest_;
  Strings clusters_;  // each must hold every object; none for files
  Planner planner_;
  std::shared_ptr<Generations> generations_;
};

}  // namespace vitals
