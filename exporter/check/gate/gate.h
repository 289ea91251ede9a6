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
  // Reads the manifest, and narrows `setup` to the kinds and namespaces that it names.
  static Result<Gate> Open(const CommandLine& line, std::string_view ns, Setup& setup);

  // Makes the query select only the named objects, and adds a NotFound row to the snapshot for each
  // that is missing. The gate must outlive the query.
  void Apply(Snapshot& snapshot, HealthQuery& query) const;

  // These take a report that was made after Apply().

  // Says what is wrong if waiting cannot mend it, and otherwise returns nothing.
  std::optional<std::string> WhyNotWait(const HealthReport& report) const;
  // Names the objects that pass with no proof that the manifest has taken effect.
  void LogCaveats(const HealthReport& report) const;

 private:
  void NameGrant(SourceStatus& source) const;
  void AddMissing(const GroupAndKind& kind, const std::optional<std::string>& cluster,
                  Snapshot& snapshot) const;
  void HoldBack(Row& row, bool others_have_status) const;

  Manifest manifest_;
  // Each of these clusters must hold every object. An empty entry, used for dumps, means any
  // cluster.
  std::vector<std::optional<std::string>> clusters_;
  Planner planner_;
  Duration status_wait_{};
};

}  // namespace vitals
