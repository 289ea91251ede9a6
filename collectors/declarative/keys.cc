#include "collectors/declarative/keys.h"

#include "base/result.h"

namespace vitals::declarative {
namespace {

constexpr std::string_view kTextShape = "type: string";
constexpr std::string_view kFlagShape = "type: boolean";
constexpr std::string_view kMapShape = "type: object";
constexpr std::string_view kListShape = "type: array";
constexpr std::string_view kSpanShape = "x-kubernetes-int-or-string: true";
constexpr std::string_view kAnyShape = "x-kubernetes-preserve-unknown-fields: true";

std::string PropertiesOf(const Keys& keys) {
  Strings properties;
  for (const Key& key : keys) {
    std::string members = key.members != nullptr ? Cat(", ", PropertiesOf(*key.members)) : "";
    if (key.shape == kListShape) members = Cat(", items: {", kMapShape, members, "}");
    properties.push_back(Cat(key.name, ": {", key.shape, members, "}"));
  }
  return Cat("properties: {", Join(properties, ", "), "}");
}

}  // namespace

const Keys& KindKeys() {
  static const Keys kKeys = {{"group", kTextShape}, {"version", kTextShape}, {"kind", kTextShape}};
  return kKeys;
}

const Keys& RuleKeys() {
  static const Keys kKeys = {
      {"phase", kAnyShape},
      {"severity", "type: string, enum: [critical, warning, info]"},
      {"path", "type: array, items: {x-kubernetes-int-or-string: true}"},
      {"equals", kAnyShape},
      {"oneOf", "type: array, items: {x-kubernetes-preserve-unknown-fields: true}"},
      {"missing", kFlagShape},
      {"olderThan", kSpanShape},
      {"when", kTextShape},
      {"after", kTextShape},
      {"since", kTextShape},
      {"finished", kTextShape},
      {"heldFor", kSpanShape},
      {"deadline", kSpanShape},
      {"final", kFlagShape},
      {"partWay", kFlagShape},
      {"heartbeat", kFlagShape},
      {"state", "type: string, enum: [healthy, progressing, suspended, degraded, unknown]"},
      {"reason", kTextShape},
      {"message", kTextShape},
      {"messageExpression", kTextShape},
      {"wasHealthy", kFlagShape}};
  return kKeys;
}

const Keys& LifecycleKeys() {
  static const Keys kKeys = {{"observedGeneration", kFlagShape},
                             {"suspend", kFlagShape},
                             {"progress", kSpanShape},
                             {"deadlinePerReason", kFlagShape},
                             {"deletionGrace", kTextShape}};
  return kKeys;
}

const Keys& DependencyKeys() {
  static const Keys kKeys = {{"group", kTextShape},
                             {"kind", kTextShape},
                             {"ref", kTextShape},
                             {"reasons", "type: array, items: {type: string}"}};
  return kKeys;
}

const Keys& RunOfKeys() {
  static const Keys kKeys = {{"group", kTextShape}, {"kind", kTextShape}, {"ref", kTextShape}};
  return kKeys;
}

const Keys& ScheduleKeys() {
  static const Keys kKeys = {
      {"runs", kTextShape}, {"cron", kTextShape}, {"seconds", kFlagShape}, {"grace", kSpanShape}};
  return kKeys;
}

const Keys& PolicyEntryKeys() {
  static const Keys kKeys = {{"groupVersionKind", kMapShape, &KindKeys()},
                             {"resourcePlural", kTextShape},
                             {"labelSelector", kTextShape},
                             {"health", kListShape, &RuleKeys()},
                             {"lifecycle", kMapShape, &LifecycleKeys()},
                             {"noStatus", kFlagShape},
                             {"advice", "type: object, additionalProperties: {type: string}"},
                             {"dependsOn", kListShape, &DependencyKeys()},
                             {"explainsOwner", kFlagShape},
                             {"runOf", kMapShape, &RunOfKeys()},
                             {"schedule", kMapShape, &ScheduleKeys()}};
  return kKeys;
}

Strings NamesOf(const Keys& keys) {
  Strings names;
  for (const Key& key : keys) names.emplace_back(key.name);
  return names;
}

std::string PolicySpecSchema() {
  return Cat("{description: The spec of a HealthPolicy., ", kMapShape, ", required: [resources], ",
             PropertiesOf({{"resources", kListShape, &PolicyEntryKeys()}}), "}");
}

}  // namespace vitals::declarative
