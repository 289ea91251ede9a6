#include "config/keys.h"

#include <re2/re2.h>

#include <algorithm>
#include <optional>

#include "collectors/api/family.h"
#include "collectors/api/label_selector.h"

namespace vitals {
namespace {

constexpr Duration kShortestTiming = 0.01s;
constexpr int kMostShards = 10'000;
constexpr std::string_view kSelectorText = "text such as \"team=a,tier!=db\"";

std::string CheckNamespace(const std::string& name) {
  static const RE2 kName("[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?");
  if (RE2::FullMatch(name, kName)) return "";
  return "is not a namespace's name, which has a-z, 0-9 and - only";
}

std::string CheckPattern(const std::string& pattern) {
  static const RE2 kGlob(R"(\*|[-a-zA-Z0-9*?\[\]!]+\.[-a-zA-Z0-9*?\[\]!.]+)");
  static const RE2 kCore("(?i)(pod|persistentvolumeclaim|service)s?");
  if (RE2::FullMatch(pattern, kGlob) || RE2::FullMatch(pattern, kCore)) return "";
  return "is not RESOURCE.GROUP, as in certificates.cert-manager.io or *.toolkit.fluxcd.io";
}

std::string CheckExpression(const std::string& text) {
  const RE2 expression(text, RE2::Quiet);
  if (expression.ok()) return "";
  return Cat("is not an RE2 regular expression: ", Printable(Shorten(expression.error(), 120)));
}

// Reads label keys, and refuses one that would be exported under the same name as another, here or
// in `others`.
void ReadLabels(const Setting& setting, Strings& keys, const Strings& others) {
  static const RE2 kKey("([a-z0-9][-a-z0-9.]{0,252}/)?[A-Za-z0-9][-A-Za-z0-9_.]{0,62}");
  std::map<std::string, std::string> exported;
  for (const std::string& key : others) exported.emplace(RoutingLabel(key), key);
  setting.ReadList(keys, [&](const std::string& key) -> std::string {
    if (!RE2::FullMatch(key, kKey)) return "is not the key of a Kubernetes label";
    const auto [earlier, is_new] = exported.emplace(RoutingLabel(key), key);
    if (is_new || earlier->second == key) return "";
    return Cat("and ", Quoted(earlier->second), " would both be exported as ", earlier->first);
  });
}

void ReadWatch(const Setting& setting, Draft& draft) {
  setting.ReadList(draft.config.watch, CheckPattern);
  for (std::string& pattern : draft.config.watch) pattern = Lower(pattern);
}

void ReadSelector(const Setting& setting, Draft& draft) {
  const auto text = setting.Text(kSelectorText);
  if (!text) return;
  draft.cluster.scope.selector = *text;
  if (!draft.loader.check_selectors) return;
  if (const auto parsed = LabelSelector::Parse(*text); !parsed)
    setting.Refuse(Printable(parsed.error()));
}

void ReadPollInterval(const Setting& setting, Draft& draft) {
  const bool off = ParseDuration(setting.node().text) == 0s;
  setting.ReadDuration(draft.config.timing.poll, off ? 0s : kShortestTiming);
}

struct Named {
  Strings resources;  // Resource::Name()
  bool whole_group = false;
};

// The built-in kinds that a map's key stands for.
Named Resolve(const Setting& entry, const std::vector<Resource>& built_in) {
  const std::string name = Lower(entry.node().key);
  Named named;
  Strings spellings;
  for (const Resource& resource : built_in) {
    for (const std::string& spelling : {resource.kind, resource.plural, resource.Name(),
                                        Cat(resource.kind, ".", resource.group), resource.group}) {
      spellings.push_back(spelling);
      if (Lower(spelling) != name || Contains(named.resources, resource.Name())) continue;
      named.resources.push_back(resource.Name());
      named.whole_group = spelling == resource.group;
    }
  }
  if (named.resources.empty()) {
    entry.Refuse(Cat("no built-in collector is called ", Quoted(entry.node().key),
                     Suggestion(name, spellings)));
  } else if (named.resources.size() > 1 && !named.whole_group) {
    entry.Refuse(Cat(Quoted(name), " could be ", Join(named.resources, " or ")));
    named.resources.clear();
  }
  return named;
}

// Reads a map keyed by the names of kinds. A kind's own entry wins over its group's.
template <typename Value>
void ReadByKind(const std::vector<Setting>& entries, const Draft& draft,
                std::map<std::string, Value>& values) {
  std::map<std::string, Value> of_groups;
  std::map<std::string, Value> of_kinds;
  for (const Setting& entry : entries) {
    Value value{};
    entry.Read(value);
    const Named named = Resolve(entry, draft.loader.built_in);
    for (const std::string& resource : named.resources) {
      auto& found = named.whole_group ? of_groups : of_kinds;
      if (found.emplace(resource, value).first->second != value) {
        entry.Refuse(Cat(resource, " is set twice, in different ways"));
      }
    }
  }
  of_kinds.merge(of_groups);
  of_kinds.merge(values);
  values = std::move(of_kinds);
}

void ReadVersions(const Setting& setting, Draft& draft) {
  static const RE2 kVersion("v[0-9]+((alpha|beta)[0-9]+)?");
  static const RE2 kResource(R"([a-z0-9-]+\.([a-z0-9.-]+))");
  const auto is_built_in = [&](const std::string& group) {
    return std::any_of(draft.loader.built_in.begin(), draft.loader.built_in.end(),
                       [&](const Resource& resource) { return resource.group == group; });
  };
  std::vector<Setting> of_built_in;
  for (const Setting& entry : setting.Members()) {
    const std::string name = Lower(entry.node().key);
    std::string group;
    if (!RE2::FullMatch(entry.node().text, kVersion)) {
      entry.Refuse("expected an API version such as v1 or v1alpha2");
    } else if (RE2::FullMatch(name, kResource, &group) && !is_built_in(group) &&
               !is_built_in(name)) {
      draft.config.versions[name] = entry.node().text;
    } else {
      of_built_in.push_back(entry);
    }
  }
  ReadByKind(of_built_in, draft, draft.config.versions);
}

constexpr std::string_view kTextShape = "type: string";
constexpr std::string_view kListShape = "$ref: '#/$defs/list'";

template <Duration Timing::*kField>
void ReadTiming(const Setting& setting, Draft& draft) {
  setting.ReadDuration(draft.config.timing.*kField, kShortestTiming);
}

void ReadThresholds(const Setting& setting, const Draft& draft, ThresholdValues& values) {
  Strings names;
  for (const Threshold* threshold : draft.loader.thresholds) names.emplace_back(threshold->name);
  for (const Setting& member : setting.Members()) {
    if (!Contains(names, member.node().key)) {
      member.RefuseKey(names);
    } else if (!member.node().IsNull()) {
      member.ReadDuration(values[member.node().key], 0s);
    }
  }
}

void ReadThresholdOverrides(const Setting& setting, Draft& draft) {
  const auto check_kind = [](const std::string& name) {
    static const RE2 kKind("[A-Za-z][-A-Za-z0-9]*");
    return RE2::FullMatch(name, kKind) ? "" : CheckPattern(name);
  };
  draft.config.overrides.clear();
  for (const Setting& item : setting.Items()) {
    ThresholdOverride& entry = draft.config.overrides.emplace_back();
    for (const Setting& member : item.Members()) {
      const std::string& key = member.node().key;
      if (key == "namespaces") {
        member.ReadList(entry.namespaces, CheckNamespace);
      } else if (key == "kinds") {
        member.ReadList(entry.kinds, check_kind);
        for (std::string& kind : entry.kinds) kind = Lower(kind);
      } else if (key == "selector") {
        auto parsed = LabelSelector::Parse(member.Text(kSelectorText).value_or(""));
        if (!parsed) member.Refuse(Printable(parsed.error()));
        entry.selector = std::move(parsed).value_or(LabelSelector());
      } else if (key == "thresholds") {
        ReadThresholds(member, draft, entry.thresholds);
      } else if (key == "maxSeverity") {
        entry.max_severity = kSeverities[member.Choice(SeverityNames()).value_or(0)];
      } else {
        member.RefuseKey({"namespaces", "selector", "kinds", "thresholds", "maxSeverity"});
      }
    }
    if (item.node().IsMap() && item.node()["thresholds"].IsNull() &&
        item.node()["maxSeverity"].IsNull()) {
      item.Refuse("the entry sets no thresholds and no maxSeverity");
    }
  }
}

void ReadLogLevel(const Setting& setting, Draft& draft) {
  const auto choice = setting.Choice({"debug", "info", "warn", "error"});
  if (choice) draft.config.log_level = static_cast<log::Level>(*choice);
}

void ReadLogFormat(const Setting& setting, Draft& draft) {
  const auto choice = setting.Choice({"text", "json"});
  if (choice) draft.config.log_format = static_cast<log::Format>(*choice);
}

using S = const Setting&;
constexpr Key kKeys[] = {
    {"listen", [](S s, Draft& d) { s.Read(d.config.listen); },
     "HOST:PORT to serve on; :PORT is every interface.", "type: [string, integer]",
     "127.0.0.1:8080"},
    {"log.level", ReadLogLevel, "The least level that is logged.",
     "enum: [debug, info, warn, error]", "info"},
    {"log.format", ReadLogFormat, "The form of a line.", "enum: [text, json]", "text"},
    {"tls.certFile", [](S s, Draft& d) { s.ReadPath(d.config.tls.cert_file); },
     "PEM certificate chain.", kTextShape},
    {"tls.keyFile", [](S s, Draft& d) { s.ReadPath(d.config.tls.key_file); }, "PEM private key.",
     kTextShape},
    {"auth.tokenFile", [](S s, Draft& d) { s.ReadPath(d.config.auth.token_file); },
     "File with the bearer token that readers must send.", kTextShape},
    {"auth.kubernetes", [](S s, Draft& d) { s.Read(d.config.auth.kubernetes); },
     "Check readers by TokenReview and SubjectAccessReview.", "type: boolean", "false"},
    {"kubeconfig", [](S s, Draft& d) { s.ReadPath(d.cluster.kubeconfig); },
     "Path of a kubeconfig. Default: as kubectl finds it, else the pod's service account.",
     kTextShape},
    {"context", [](S s, Draft& d) { s.Read(d.cluster.context); },
     "Context of the kubeconfig. Default: its current one.", kTextShape},
    {"serviceAccountDir", [](S s, Draft& d) { s.ReadPath(d.cluster.service_account_dir); },
     "Where a pod's token and CA are mounted.", kTextShape,
     "/var/run/secrets/kubernetes.io/serviceaccount"},
    // The loader reads `clusters` last, since its entries inherit from other keys.
    {"clusters", [](S, Draft&) {},
     "Several clusters. A key left out of an entry is taken from the top level.",
     "type: [array, 'null'], items: {type: object, additionalProperties: false, required: [name]}"},
    {"namespaces", [](S s, Draft& d) { s.ReadList(d.cluster.scope.namespaces, CheckNamespace); },
     "Read only these namespaces. Default: all.", kListShape},
    {"excludeNamespaces",
     [](S s, Draft& d) { s.ReadList(d.cluster.scope.exclude_namespaces, CheckNamespace); },
     "Leave these namespaces out.", kListShape},
    {"selector", ReadSelector, "Read only objects that match this label selector.", kTextShape},
    {"pollInterval", ReadPollInterval, "List this often in place of watching; 0 watches.",
     kDurationShape, "0"},
    {"timing.discovery", ReadTiming<&Timing::discovery>, "Between looks for new and removed kinds.",
     kDurationShape, "3s"},
    {"timing.probe", ReadTiming<&Timing::probe>,
     "Between proofs that the server and its etcd answer.", kDurationShape, "10s"},
    {"timing.request", ReadTiming<&Timing::request>, "The longest silence in anything but a watch.",
     kDurationShape, "10s"},
    {"timing.watch", ReadTiming<&Timing::watch>, "The life of one watch.", kDurationShape, "30s"},
    {"timing.relist", ReadTiming<&Timing::relist>, "Between full lists when nothing went wrong.",
     kDurationShape, "1h"},
    {"collectors", [](S s, Draft& d) { ReadByKind(s.Members(), d, d.config.collectors); },
     "Switch built-in collectors by kind, plural, plural.group or group.",
     "type: [object, 'null'], additionalProperties: {type: boolean}"},
    {"versions", ReadVersions, "The API version in which to read a kind.",
     "type: [object, 'null'], additionalProperties: {type: string, pattern: "
     "'^v[0-9]+((alpha|beta)[0-9]+)?$'}"},
    {"thresholds", [](S s, Draft& d) { ReadThresholds(s, d, d.config.thresholds); },
     "How long a state may last before it changes the verdict.",
     "type: [object, 'null'], additionalProperties: false"},
    {"overrides", ReadThresholdOverrides,
     "Other thresholds or severities for some objects; the first entry that matches applies.",
     "type: [array, 'null'], items: {type: object, additionalProperties: false, anyOf: "
     "[{required: [thresholds]}, {required: [maxSeverity]}]}"},
    {"labels", [](S s, Draft& d) { ReadLabels(s, d.config.labels, d.config.namespace_labels); },
     "Kubernetes labels to export on kube_vitals_health.", kListShape},
    {"namespaceLabels",
     [](S s, Draft& d) { ReadLabels(s, d.config.namespace_labels, d.config.labels); },
     "As labels, but from the object's Namespace if it has none of its own.", kListShape},
    {"operatorMessages", [](S s, Draft& d) { s.Read(d.config.operator_messages); },
     "Show the operator's own message in check, the API and the page.", "type: boolean", "false"},
    {"workloads", [](S s, Draft& d) { s.Read(d.config.workloads); },
     "Check each operator's word against pods, workloads, Leases and Events.", "type: boolean",
     "true"},
    {"watch", ReadWatch,
     "Other kinds to judge by their conditions, as RESOURCE.GROUP; * matches anything.",
     kListShape},
    {"discover", [](S s, Draft& d) { s.Read(d.config.discover.emplace()); },
     "Read every custom kind that may be listed. Default: on, unless watch or "
     "customResourceState is set.",
     "type: boolean"},
    {"ignore", [](S s, Draft& d) { s.ReadList(d.config.ignore, CheckPattern); },
     "Kinds to leave out, spelled as for watch.", kListShape},
    {"customResourceState", [](S s, Draft& d) { s.ReadPaths(d.config.custom_resource_files); },
     "Files and folders in kube-state-metrics' format.", kListShape},
    {"metricAllowlist",
     [](S s, Draft& d) { s.ReadList(d.config.metric_allowlist, CheckExpression); },
     "Serve only the metrics that match one of these RE2 expressions.", kListShape},
    {"metricDenylist", [](S s, Draft& d) { s.ReadList(d.config.metric_denylist, CheckExpression); },
     "Serve all but the metrics that match one of these RE2 expressions.", kListShape},
    {"shard", [](S s, Draft& d) { s.ReadInteger(d.config.shard.index, 0, kMostShards - 1); },
     "Which shard this process is, counting from 0.", "type: integer, minimum: 0, maximum: 9999",
     "0"},
    {"totalShards", [](S s, Draft& d) { s.ReadInteger(d.config.shard.total, 1, kMostShards); },
     "How many shards there are.", "type: integer, minimum: 1, maximum: 10000", "1"},
    {"stateDir", [](S s, Draft& d) { s.ReadPath(d.config.state_dir); },
     "A folder that keeps incidents and history from one run to the next.", kTextShape},
    {"history.maxAge", [](S s, Draft& d) { s.ReadDuration(d.config.history.age, kSecond); },
     "How long a change stays in the history.", kDurationShape, "7d"},
    {"history.maxRows", [](S s, Draft& d) { s.ReadInteger(d.config.history.rows, 1, 500'000); },
     "How many changes the history holds.", "type: integer, minimum: 1, maximum: 500000", "20000"},
    {"history.incidentMaxAge",
     [](S s, Draft& d) { s.ReadDuration(d.config.history.incident_age, kSecond); },
     "How long an incident is kept after its end.", kDurationShape, "90d"},
    {"history.incidentMaxRows",
     [](S s, Draft& d) { s.ReadInteger(d.config.history.incident_rows, 1, 500'000); },
     "How many ended incidents are kept, and how many objects that they affected.",
     "type: integer, minimum: 1, maximum: 500000", "100000"},
};

}  // namespace

std::span<const Key> Keys() { return kKeys; }

std::vector<KeyDescription> ConfigKeys() {
  std::vector<KeyDescription> keys;
  for (const Key& key : kKeys) keys.push_back({Cat(key.name), key.help, key.shape, key.by_default});
  keys.push_back(
      {"clusters.name", "The value of the cluster label.", "type: string, minLength: 1"});
  for (const Key& key : kKeys) {
    if (Contains(kClusterKeys, key.name))
      keys.push_back({Cat("clusters.", key.name), key.help, key.shape});
  }
  keys.insert(keys.end(),
              {{"overrides.namespaces", "Only objects in these namespaces.", kListShape},
               {"overrides.selector", "Only objects that match this label selector.", kTextShape},
               {"overrides.kinds", "Only these kinds: a kind, a plural, or a pattern as for watch.",
                kListShape},
               {"overrides.maxSeverity", "The worst severity that their own faults can have.",
                "type: string, enum: [critical, warning, info]"},
               {"overrides.thresholds", "As at the top level.",
                "type: object, additionalProperties: {$ref: '#/$defs/duration'}"}});
  return keys;
}

}  // namespace vitals
