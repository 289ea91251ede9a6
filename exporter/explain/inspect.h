#pragma once

#include <functional>
#include <string>
#include <tuple>
#include <vector>

#include "exporter/cli/setup.h"
#include "exporter/serve/health_query.h"

// What `eval` and `explain` share. No object is kept, so they look at each as it passes.
namespace vitals {

// Cluster, group, kind, namespace and the name as it is shown.
using ObjectKey = std::tuple<std::string, std::string, std::string, std::string, std::string>;

struct Inspected {
  ObjectKey id;
  const Schema& schema;
  Field object;
  std::string_view excess;  // if not empty, it is past this limit and has only its identity
  const Strings& hidden;    // the keys that no output may show
};

struct Inspection {
  Snapshot snapshot;
  // A dump's in its own order, a cluster's sorted; each once.
  std::vector<ObjectKey> objects;
  Strings unread;  // the sources that may hold more, and why they cannot be read
};

// Reads the cluster or the dump once, and calls `look` with each object that `query` selects, one
// at a time. Of two calls with one id, the later counts. It neither reads nor writes a state
// folder.
Result<Inspection> Inspect(Setup setup, const HealthQuery& query,
                           const std::function<void(const Inspected&)>& look);

// Starts the report that the object's collectors would be given at `now`.
Report BeginReport(const Schema& schema, const Field& object, WallTime now);
// "Backup shop/orders".
std::string Describe(const ObjectKey& id);
// The pattern for --watch that takes a kind as --kind spells it.
std::string PatternOfKind(const std::string& kind);

}  // namespace vitals
