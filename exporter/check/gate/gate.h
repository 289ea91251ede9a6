#pragma once

#include <optional>
#include <string>

#include "exporter/check/gate/manifest.h"
#include "exporter/cli/setup.h"
#include "exporter/serve/health_report.h"

namespace vitals {

// `check -f`: a verdict on just the objects that a manifest names.
class Gate {
 public:
  // Reads the manifest, and has `setup` read its kinds in its namespaces and nothing else.
  static Result<Gate> Open(const CommandLine& line, std::string_view ns, Setup& setup);

  // Gives the query a filter for the named objects, and the snapshot a row for each that it lacks.
  // The gate must outlive the query.
  void Apply(Snapshot& snapshot, HealthQuery& query) const;

  // These take a report that was made after Apply().

  // What is wrong, if it will not mend itself.
  std::optional<std::string> WhyNotWait(const HealthReport& report) const;
  // Names the objects that pass with no proof that the manifest has taken effect.
  void LogCaveats(const HealthReport& report) const;

 private:
  void NameGrant(SourceStatus& source) const;
  void AddMissing(const GroupAndKind& kind, const std::optional<std::string>& cluster,
                  Snapshot& snapshot) const;
  void HoldBack(Row& row, bool others_have_status) const;

  Manifest manifest_;
  std::vector<std::optional<std::string>> clusters_;  // each must hold every object; none is any
  Planner planner_;
  Duration status_wait_{};
};

}  // namespace vitals
