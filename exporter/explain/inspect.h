#pragma once

#include <functional>
#include <string>
#include <tuple>
#include <vector>

#include "exporter/cli/setup.h"
#include "exporter/serve/health_query.h"

// What `eval` and `explain` share. The store keeps no raw objects, so these commands look at each
// object while it is being collected.
namespace vitals {

// Cluster, group, kind, namespace and the name as it is shown.
using ObjectKey = std::tuple<std::string, std::string, std::string, std::string, std::string>;

struct Inspected {
  ObjectKey id;
  const Schema& schema;
  Field object;
  // The limit that the object exceeds, if any. `object` then holds only its identity.
  std::string_view excess;
  const Strings& hidden;  // the keys that no output may show
};

struct Inspection {
  Snapshot snapshot;
  // Each object once: in the dump's order, or sorted if they come from a cluster.
  std::vector<ObjectKey> objects;
  Strings unread;  // why each source that may hold more objects cannot be read
};

// Reads the cluster or the dump once, and calls `look` with each object that `query` selects. The
// calls never overlap. If two have the same id, the later one counts. No state folder is used.
Result<Inspection> Inspect(Setup setup, const HealthQuery& query,
                           const std::function<void(const Inspected&)>& look);

// Starts the report that the object's collectors would be given at `now`.
Report BeginReport(const Schema& schema, const Field& object, WallTime now);
// Returns "Backup shop/orders", after the cluster's name if it has one.
std::string Describe(const ObjectKey& id);
// Turns a value of --kind into the --watch pattern that matches it.
std::string PatternOfKind(const std::string& kind);

}  // namespace vitals
