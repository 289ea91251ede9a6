#include "collectors/declarative/gauges.h"

#include "collectors/api/costs.h"
#include "collectors/api/plain_text.h"

namespace vitals::declarative {
namespace {

const Gauge kExpiry{
    "expiry_timestamp_seconds", "Time at which the object expires.", {"group", "kind"}};
const Gauge kRenewal{"renewal_timestamp_seconds",
                     "Time at which its operator will renew the object, before it expires.",
                     {"group", "kind"}};
const Gauge kLastBackup{
    "last_backup_timestamp_seconds", "Time of the object's last good backup.", {"group", "kind"}};
const Gauge kBackupsScheduled{"backups_scheduled_timestamp_seconds",
                              "Time since which the object is meant to have backups made. Absent "
                              "while it is paused.",
                              {"group", "kind"}};
const Gauge kBackupSucceeded{"backup_success_timestamp_seconds",
                             "Time at which a good backup ended. The schedule is the one that made "
                             "it.",
                             {"group", "kind", "schedule"}};
const Gauge kLastSync{"last_sync_timestamp_seconds",
                      "Time at which the object was last synced with its source.",
                      {"group", "kind"}};
const Gauge kReady{
    "ready_replicas", "Replicas, instances or nodes that are ready.", {"group", "kind"}};
const Gauge kDesired{
    "desired_replicas", "Replicas, instances or nodes that are wanted.", {"group", "kind"}};

const std::pair<std::string_view, const Family*> kByKey[] = {
    {"expiry", &kExpiry},
    {"renewal", &kRenewal},
    {"lastBackup", &kLastBackup},
    {"backupsScheduled", &kBackupsScheduled},
    {"backupSucceeded", &kBackupSucceeded},
    {"lastSync", &kLastSync},
    {"ready", &kReady},
    {"desired", &kDesired}};

}  // namespace

Gauges::Gauges(const yaml::Node& node, Reader& reader, const Strings& hidden) {
  Strings keys = {"schedule"};
  for (const auto& [key, family] : kByKey) keys.emplace_back(key);
  if (node.IsNull() || !reader.Map(node, "gauges", keys)) return;
  for (const auto& [key, family] : kByKey) {
    auto value = CompileExpression(node[key], {.result = kSampleTypes}, reader, hidden);
    if (!value) continue;
    ExpressionBlock block{std::move(*value)};
    if (family == &kBackupSucceeded) {
      if (auto schedule = CompileExpression(node["schedule"], {}, reader, hidden)) {
        block.labels.emplace("schedule", std::move(*schedule));
      }
    }
    blocks_.emplace_back(family, std::move(block));
  }
}

Families Gauges::families() const {
  Families families;
  for (const auto& [family, block] : blocks_) families.Add(*family);
  return families;
}

void Gauges::Collect(const Field& object, Report& report) const {
  LabelStack labels;
  labels.Push("group", report.resource().group);
  labels.Push("kind", report.resource().kind);
  for (const auto& entry : blocks_) {
    const Family& family = *entry.first;
    const Costs::Charge charge("metric", family.name);
    const auto outcome = entry.second.Sample(object, report.horizon(), labels, [&](double value) {
      std::vector<Label> shown(labels.All().begin(), labels.All().end());
      for (Label& label : shown) label.value = PlainText(label.value);
      report.Set(family, value, shown);
      return true;
    });
    if (!outcome.complaint.empty()) report.Unreadable(family.name, outcome.complaint);
  }
}

Families GaugeFamilies() {
  Families families;
  for (const auto& [key, family] : kByKey) families.Add(*family);
  return families;
}

}  // namespace vitals::declarative
