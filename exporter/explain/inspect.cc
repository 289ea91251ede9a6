#include "exporter/explain/inspect.h"

#include <algorithm>
#include <set>

#include "base/limits.h"
#include "base/mutex.h"
#include "exporter/cli/answer.h"
#include "exporter/cli/one_shot.h"

namespace vitals {
namespace {

Strings HiddenKeysOf(const Schema& schema, const Planner& planner) {
  Strings hidden = HiddenKeys(schema.resource, planner.Known(schema.resource));
  for (const Schema::Step& step : schema.steps) {
    hidden.insert(hidden.end(), step.hidden_keys.begin(), step.hidden_keys.end());
  }
  if (schema.name_prefix > 0) hidden.emplace_back("name");
  return hidden;
}

}  // namespace

Result<Inspection> Inspect(Setup setup, const HealthQuery& query,
                           const std::function<void(const Inspected&)>& look) {
  struct {
    Mutex mutex;  // each cluster has a thread
    std::set<ObjectKey> names ABSL_GUARDED_BY(mutex);
  } seen;
  Inspection inspection;
  setup.planner.observer = [&](const Schema& schema, const Field& object, std::string_view excess) {
    const Field metadata = object.Quiet()["metadata"];
    const std::string_view ns = metadata["namespace"].TextOr();
    const std::string_view name =
        CutAt(metadata["name"].TextOr(),
              schema.name_prefix > 0 ? schema.name_prefix : limits::kLabelBytes);
    if (!schema.primary || !query.Selects(SourceStatus{schema.options.cluster, schema.resource}) ||
        !query.SelectsName(ns, name)) {
      return;
    }
    const ObjectKey id{schema.options.cluster, schema.resource.group, schema.resource.kind, ns,
                       name};
    const MutexLock lock(seen.mutex);
    if (seen.names.insert(id).second) inspection.objects.push_back(id);
    look({id, schema, object.Quiet(), excess, HiddenKeysOf(schema, setup.planner)});
  };

  // Warnings are silenced. They would be about other objects, and `unread` reports what cannot be
  // read.
  if (setup.config.log_level == log::Level::kInfo)
    log::Configure(log::Level::kError, setup.config.log_format);
  setup.config.state_dir.clear();
  auto snapshot = ReadOnce(setup);
  if (!snapshot) return Fail(snapshot.error());
  inspection.snapshot = std::move(*snapshot);
  if (setup.config.from.empty()) std::ranges::sort(inspection.objects);
  for (const Snapshot::Source& source : inspection.snapshot.sources) {
    const auto* input = std::get_if<BadInput>(&source.subject);
    // A broken config hides no object.
    if (input != nullptr && *input == BadInput::kConfig) continue;
    if (!source.Unread() || !query.Selects(source)) continue;
    const std::string line =
        Cat(source.cluster, source.cluster.empty() ? "" : ": ", source.message);
    if (!Contains(inspection.unread, line)) inspection.unread.push_back(line);
  }
  return inspection;
}

Report BeginReport(const Schema& schema, const Field& object, WallTime now) {
  Report report(schema.resource, schema.options.thresholds);
  report.BeginObject(now, schema.OverridesFor(object.Quiet()["metadata"]));
  return report;
}

std::string Describe(const ObjectKey& id) {
  const auto& [cluster, group, kind, ns, name] = id;
  return Cat(cluster, cluster.empty() ? "" : ": ", Title(kind, ns, name));
}

std::string PatternOfKind(const std::string& kind) {
  return kind.find('.') == std::string::npos ? Cat(kind, ".*") : kind;
}

}  // namespace vitals
