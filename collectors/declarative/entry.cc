#include "collectors/declarative/entry.h"

#include <algorithm>

#include "collectors/api/costs.h"
#include "collectors/api/label_selector.h"
#include "collectors/declarative/dependencies.h"
#include "collectors/declarative/gauges.h"
#include "collectors/declarative/keys.h"
#include "collectors/declarative/metric.h"
#include "collectors/declarative/schedule.h"

namespace vitals::declarative {
namespace {

using yaml::Node;

constexpr std::array kKeysForMetrics = {"groupVersionKind", "metricNamePrefix", "commonLabels",
                                        "labelsFromPath",   "resourcePlural",   "errorLogV",
                                        "metrics",          "labelSelector",    "clusterScoped",
                                        "hiddenFields",     "exposes"};
constexpr std::array kKeysForHealth = {"health",   "lifecycle",  "noStatus",      "advice",
                                       "gauges",   "dependsOn",  "explainsOwner", "runOf",
                                       "schedule", "maintenance"};

// Owns everything that an entry's collectors point to.
struct Entry {
  std::vector<Metric> metrics;
  std::optional<Gauges> gauges;
  std::unique_ptr<HealthRules> health;
  std::optional<Dependencies> dependencies;
  std::optional<Schedule> schedule;
  std::optional<expression::Program> maintenance;
  bool no_status = false;
};

Resource CompileKind(const Node& entry, Reader& reader, Dialect dialect) {
  const Node& node = entry["groupVersionKind"];
  if (node.IsNull()) {
    reader.Error(entry, "the entry has no groupVersionKind");
    return {};
  }
  if (!reader.Map(node, "groupVersionKind", NamesOf(KindKeys()))) return {};
  const auto exact = [&](std::string_view key) {
    const std::string text = reader.Text(node[key]);
    return text == "*" ? "" : text;
  };
  Resource resource{.group = exact("group"), .kind = exact("kind"), .version = exact("version")};
  if ((resource.group.empty() || resource.group == "core") && Lower(resource.kind) == "secret") {
    reader.Error(node, "kube-vitals never reads Secrets");
  } else if (resource.group.empty() &&
             !(dialect == Dialect::kCatalog && KindSelector(resource).Matches(resource))) {
    reader.Error(node, "the group must be named: it cannot be empty or \"*\"");
  }
  return resource;
}

std::optional<LabelSelector> CompileSelector(const Node& node, Reader& reader) {
  if (node.IsNull()) return std::nullopt;
  if (!node.IsScalar()) {
    reader.Error(node, "labelSelector must be text, as in \"team=shop,tier!=test\"");
    return std::nullopt;
  }
  auto selector = LabelSelector::Parse(node.text);
  if (selector) return std::move(*selector);
  reader.Error(node, Cat("labelSelector: ", selector.error()));
  return std::nullopt;
}

// yaml::ToJson would not do here, because it spells the states True and true alike.
void AppendSpelling(const Node& node, std::string& out) {
  absl::StrAppend(&out, JsonString(node.key), static_cast<int>(node.type), JsonString(node.text));
  for (const Node& child : node.children) AppendSpelling(child, out);
  out += ';';
}

size_t Fingerprint(std::initializer_list<const Node*> nodes, Dialect dialect) {
  std::string spelling = Cat(static_cast<int>(dialect));
  for (const Node* node : nodes) AppendSpelling(*node, spelling);
  return std::hash<std::string>()(spelling);
}

Duration ReadDeletionGrace(const expression::Program& grace, const Field& object, Report& report) {
  expression::Evaluator evaluator(object, {report.horizon()});
  const expression::Value value = grace.Require(
      expression::Type::kDuration, "must be a duration, but is", evaluator.Evaluate(grace));
  if (Failed(grace, value, "deletionGrace", report)) return 0s;
  return Duration(std::max(absl::ToDoubleSeconds(value.duration()), 0.0));
}

std::optional<Lifecycle> CompileLifecycle(const Node& node, Reader& reader, const Strings& hidden) {
  if (node.IsNull() || !reader.Map(node, "lifecycle", NamesOf(LifecycleKeys()))) {
    return std::nullopt;
  }
  Lifecycle lifecycle{.suspends = reader.Bool(node["suspend"]).value_or(true)};
  if (reader.Bool(node["observedGeneration"]) == false) lifecycle.unobserved = nullptr;
  if (!node["progress"].IsNull()) lifecycle.progress = CompileDeadline(node["progress"], reader);
  lifecycle.deadline_per_reason = reader.Bool(node["deadlinePerReason"]).value_or(false);
  if (auto grace = CompileExpression(node["deletionGrace"], {.result = expression::Type::kDuration},
                                     reader, hidden)) {
    lifecycle.deletion_grace = [program = std::make_shared<expression::Program>(std::move(*grace))](
                                   const Field& object, Report& report) {
      return ReadDeletionGrace(*program, object, report);
    };
  }
  return lifecycle;
}

// The metrics and the rules are different collectors, so that a failure of one does not affect the
// other.
std::vector<Collector> CollectorsOf(const Entry& entry) {
  std::vector<Collector> collectors;
  if (!entry.metrics.empty()) {
    Collector& metrics = collectors.emplace_back();
    for (const Metric& metric : entry.metrics) metrics.families.Add(metric.family);
    metrics.collect = [&entry](const Field& object, Report& report) {
      CollectMetrics(entry.metrics, object.Quiet(), report);
    };
  }
  if (Families families = entry.gauges->families(); !families.empty()) {
    collectors.push_back(
        {.families = std::move(families), .collect = [&entry](const Field& object, Report& report) {
           entry.gauges->Collect(object.Quiet(), report);
         }});
  }
  if (auto reasons = entry.health->Reasons(); !reasons.empty()) {
    collectors.push_back(
        {.reasons = std::move(reasons), .collect = [&entry](const Field& object, Report& report) {
           entry.health->Judge(object.Quiet(), report);
         }});
  }
  if (entry.no_status) {
    collectors.push_back({.reasons = {&kNotReported}, .collect = [](const Field&, Report& report) {
                            report.Is(kNotReported);
                          }});
  }
  return collectors;
}

void ReadMaintenance(const expression::Program& flag, const Field& object, Report& report) {
  const Costs::Charge charge("key", "maintenance");
  expression::Evaluator evaluator(object, {report.horizon()});
  const expression::Value value =
      flag.Require(expression::Type::kBool, "must be a bool, but is", evaluator.Evaluate(flag));
  if (Failed(flag, value, "maintenance", report)) return;
  if (value.boolean()) report.IgnoreUntil(WallTime::max());
}

void SetRelations(const Entry& entry, Dialect dialect, Kind& kind) {
  const Dependencies& refs = *entry.dependencies;
  const auto shown = [dialect](const Field& object) {
    return dialect == Dialect::kCatalog ? object.Plain() : object;
  };
  if (refs.HasCauses()) {
    kind.relate = [&refs, shown](const Field& object, Notes& notes, Report& report) {
      refs.NoteCauses(shown(object), notes, report);
    };
  }
  if (!refs.HasSeries() && !entry.schedule && !entry.maintenance) return;
  kind.note = [&entry, &refs, shown](const Field& object, Notes& notes, Report& report) {
    refs.NoteSeries(shown(object), notes, report);
    if (entry.schedule) entry.schedule->TakeNotes(object, notes, report);
    if (entry.maintenance) ReadMaintenance(*entry.maintenance, object, report);
  };
}

}  // namespace

bool BearsOnHealth(const Node& entry) {
  return std::ranges::any_of(kKeysForHealth, [&](const char* key) { return !entry[key].IsNull(); });
}

std::shared_ptr<Kind> CompileEntry(const Node& node, Reader& reader, const KnownFor& known,
                                   Dialect dialect) {
  const size_t errors = reader.errors();
  reader.RefuseUnknownKeys(BearsOnHealth(node));
  Strings keys(kKeysForMetrics.begin(), kKeysForMetrics.end());
  keys.insert(keys.end(), kKeysForHealth.begin(), kKeysForHealth.end());
  if (!reader.Map(node, "an entry", keys)) return nullptr;
  auto kind = std::make_shared<Kind>();
  Resource named = CompileKind(node, reader, dialect);
  named.plural = reader.Text(node["resourcePlural"]);
  named.namespaced = reader.Bool(node["clusterScoped"]) != true;
  kind->selector = named;
  kind->secrets = {reader.Texts(node["hiddenFields"]), reader.Text(node["exposes"])};
  kind->only_labelled = CompileSelector(node["labelSelector"], reader);
  Strings hidden = HiddenKeys(kind->selector, known ? known(kind->selector) : Kinds());
  hidden.insert(hidden.end(), kind->secrets.hidden_keys.begin(), kind->secrets.hidden_keys.end());
  const std::string prefix = reader.Text(node["metricNamePrefix"], "kube_customresource");
  SharedKeys shared;
  shared.Merge(node, reader, hidden);
  kind->lifecycle = CompileLifecycle(node["lifecycle"], reader, hidden);
  const bool usable = reader.errors() == errors;

  auto entry = std::make_shared<Entry>();
  for (const Node& item : reader.Items(node["metrics"])) {
    auto metric = CompileMetric(item, prefix, shared, reader, hidden);
    if (metric) entry->metrics.push_back(std::move(*metric));
  }
  entry->health = std::make_unique<HealthRules>(node["health"], reader, hidden, dialect);
  entry->gauges.emplace(node["gauges"], reader, hidden);
  entry->no_status = reader.Bool(node["noStatus"]).value_or(false);
  for (const Node& advice : reader.Members(node["advice"]))
    kind->advice[advice.key] = Trim(reader.Text(advice));
  entry->dependencies.emplace(node, reader, hidden);
  entry->schedule = Schedule::Compile(node["schedule"], reader, hidden);
  if (!node["gauges"]["backupsScheduled"].IsNull() && node["schedule"].IsNull()) {
    reader.Warn(node["gauges"], "without `schedule`, no alert tells of an overdue backup");
  }
  entry->maintenance =
      CompileExpression(node["maintenance"], {.result = expression::Type::kBool}, reader, hidden);
  SetRelations(*entry, dialect, *kind);
  kind->explains_owner = reader.Bool(node["explainsOwner"]).value_or(true);
  kind->is_run = entry->health->JudgesRuns();
  kind->collectors = CollectorsOf(*entry);
  // An entry that reports nothing may still set a lifecycle, relations, advice or hidden keys. An
  // empty collector keeps it in the plan.
  if (kind->collectors.empty() &&
      (dialect == Dialect::kCatalog || kind->lifecycle || kind->relate || kind->note ||
       !kind->explains_owner || !kind->advice.empty() || !kind->secrets.hidden_keys.empty())) {
    kind->collectors.push_back({.collect = [](const Field&, Report&) {}});
  }
  if (kind->collectors.empty() && reader.errors() == errors) {
    reader.Warn(node, "the entry has no metrics and no health rules");
  }
  if (kind->collectors.empty()) return nullptr;
  if (!usable) {
    // Its hidden fields must stay hidden from the other entries.
    if (kind->secrets.hidden_keys.empty()) return nullptr;
    return std::make_shared<Kind>(Kind{.selector = kind->selector, .secrets = kind->secrets});
  }

  kind->owner = entry;
  kind->fingerprint = Fingerprint({&node}, dialect);
  kind->rules_fingerprint = Fingerprint({&node["labelSelector"], &node["health"]}, dialect);
  return kind;
}

}  // namespace vitals::declarative
