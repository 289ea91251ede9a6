#include "config/loader.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/files.h"
#include "config/keys.h"

namespace vitals {
namespace {

// Reads `setting` as the key of that name. A key with no value is as if it were not there.
bool ReadKey(std::string_view name, const Setting& setting, Draft& draft) {
  const auto key = std::ranges::find(Keys(), name, &Key::name);
  if (key == Keys().end()) return false;
  if (!setting.node().IsNull()) {
    key->read(setting, draft);
    draft.set.insert_or_assign(std::string(name), setting);
  }
  return true;
}

// The names that can follow `prefix`, which is empty or as in "log.".
Strings KeysAfter(std::string_view prefix) {
  Strings names;
  for (const Key& key : Keys()) {
    if (!key.name.starts_with(prefix)) continue;
    const std::string_view rest = key.name.substr(prefix.size());
    names.emplace_back(rest.substr(0, rest.find('.')));
  }
  return names;
}

// If `name` is a valid key in some other section, returns its full name.
std::string HomeOf(std::string_view name, const ConfigLoader& loader) {
  for (const Key& key : Keys()) {
    if (key.name == name) return std::string(key.name);
  }
  for (const Threshold* threshold : loader.thresholds) {
    if (threshold->name == name) return Cat("thresholds.", name);
  }
  for (const Key& key : Keys()) {
    if (key.name.ends_with(Cat(".", name))) return std::string(key.name);
  }
  return {};
}

void ReadSection(const Setting& section, Draft& draft) {
  const Strings valid = KeysAfter(section.key().empty() ? "" : Cat(section.key(), "."));
  for (const Setting& member : section.Members()) {
    if (Contains(valid, member.node().key)) {
      if (!ReadKey(member.key(), member, draft)) ReadSection(member, draft);
    } else if (const std::string home = HomeOf(member.node().key, draft.loader); home.empty()) {
      member.RefuseKey(valid);
    } else if (const size_t dot = home.find('.'); dot == std::string_view::npos) {
      member.Refuse(Cat("unknown key; \"", home, "\" belongs at the top level, not indented"));
    } else {
      member.Refuse(Cat("unknown key; \"", home.substr(dot + 1), "\" belongs indented under \"",
                        home.substr(0, dot), "\""));
    }
  }
}

// Recognises a file that is not a config at all, so that the user gets one clear error and not one
// for each key.
std::string_view OtherSortOfFile(const yaml::Node& root) {
  if (root["kind"].text == "CustomResourceStateMetrics" || root["spec"]["resources"].IsList()) {
    return "this file is in kube-state-metrics' format; list it under customResourceState, or pass "
           "it with --custom-resource-state";
  }
  if (Contains({"ConfigMap", "HelmRelease"}, root["kind"].text)) {
    return "this file is a manifest; if it holds a config in kube-state-metrics' format, pass it "
           "with --custom-resource-state";
  }
  if (root["kind"].text == "Config") return "this file is a kubeconfig; pass it with --kubeconfig";
  if (root["apiVersion"].IsScalar())
    return "this file holds Kubernetes objects; pass it with --from";
  for (const char* key : {"custom_resources_only", "custom_resource_config", "telemetry_port",
                          "custom_resource_state_config_file", "resources"}) {
    if (!root[key].IsNull()) {
      return "this file holds kube-state-metrics' options, which are read only as flags";
    }
  }
  return {};
}

void CheckScope(const Draft& draft) {
  const Scope& scope = draft.cluster.scope;
  const auto excluded = [&](const std::string& name) {
    return Contains(scope.exclude_namespaces, name);
  };
  const auto setting = draft.set.find("namespaces");
  if (setting != draft.set.end() && !scope.namespaces.empty() &&
      std::all_of(scope.namespaces.begin(), scope.namespaces.end(), excluded)) {
    setting->second.Refuse("every one of these is also excluded, so nothing would be read");
  }
}

ClusterConfig ReadCluster(const Setting& entry, const Draft& top) {
  Draft draft{.loader = top.loader, .cluster = top.cluster, .set = top.set};
  for (const Setting& member : entry.Members()) {
    const std::string& key = member.node().key;
    if (!Contains(kClusterKeys, key)) {
      member.RefuseKey(kClusterKeys);
    } else if (!ReadKey(key, member, draft) && !member.node().IsNull()) {
      member.Read(draft.cluster.name);
    }
  }
  if (entry.node().IsMap() && draft.cluster.name.empty()) {
    entry.Refuse("each cluster needs a name, which becomes its `cluster` label");
  }
  // A flag narrows every cluster, but cannot say which of them a kubeconfig or context is for.
  for (const auto& [key, setting] : top.set) {
    if (setting.node().line != 0 || entry.node()[key].IsNull()) continue;
    if (key == "namespaces") {
      draft.cluster.scope.namespaces = top.cluster.scope.namespaces;
    } else if (key == "excludeNamespaces") {
      draft.cluster.scope.exclude_namespaces = top.cluster.scope.exclude_namespaces;
    } else if (key == "selector") {
      draft.cluster.scope.selector = top.cluster.scope.selector;
    } else {
      setting.Warn(
          Cat("not used for the cluster ", Quoted(draft.cluster.name), ", which has its own"));
    }
  }
  CheckScope(draft);
  return draft.cluster;
}

void ReadClusters(Draft& draft) {
  constexpr size_t kMostClusters = 1000;
  draft.config.clusters.clear();
  if (const auto listed = draft.set.find("clusters"); listed != draft.set.end()) {
    std::set<std::string> names;
    for (const Setting& entry : listed->second.Items()) {
      if (draft.config.clusters.size() == kMostClusters) {
        return entry.Refuse(Cat("more than ", kMostClusters, " are listed"));
      }
      const std::string& name = draft.config.clusters.emplace_back(ReadCluster(entry, draft)).name;
      if (!name.empty() && !names.insert(name).second) {
        entry.Refuse(Cat("two clusters are named ", Quoted(name)));
      }
    }
  }
  if (!draft.config.clusters.empty()) return;
  CheckScope(draft);
  draft.config.clusters.push_back(draft.cluster);
}

void CheckTogether(const Draft& draft) {
  const Config& config = draft.config;
  const auto refuse_if = [&](bool wrong, const char* key, std::string_view cause) {
    const auto setting = draft.set.find(key);
    if (wrong && setting != draft.set.end()) setting->second.Refuse(cause);
  };
  const bool cert = !config.tls.cert_file.empty();
  const bool key = !config.tls.key_file.empty();
  refuse_if(cert && !key, "tls.certFile", "needs its key too: tls.keyFile or --tls-key-file");
  refuse_if(key && !cert, "tls.keyFile",
            "needs its certificate too: tls.certFile or --tls-cert-file");
  refuse_if(!config.metric_allowlist.empty() && !config.metric_denylist.empty(), "metricDenylist",
            "give a denylist or an allowlist of metrics, not both");
  refuse_if(config.shard.index >= config.shard.total, "shard",
            Cat("shards count from 0, so with ", config.shard.total,
                " in all (totalShards or --total-shards) there is no shard ", config.shard.index));
}

Draft Begin(const ConfigLoader& loader) {
  return {.loader = loader, .config = loader.defaults, .cluster = loader.defaults.clusters.front()};
}

void ReadOverrides(Draft& draft, Mistakes& mistakes) {
  for (const Override& given : draft.loader.overrides) {
    ReadKey(given.key, Setting(given.value, given.origin, given.key, mistakes), draft);
  }
}

}  // namespace

void ConfigLoader::Declare(const Kinds& kinds) {
  for (const auto& kind : kinds) {
    built_in.push_back(kind->selector.named());
    for (const Threshold* threshold : kind->thresholds) {
      if (std::ranges::count(thresholds, threshold) == 0) thresholds.push_back(threshold);
    }
  }
}

LoadedConfig ConfigLoader::Load(const std::string& path) const {
  if (path.empty()) return LoadText("", path);
  const auto text = ReadTextFile(path);
  if (!text) return {defaults, {{text.error()}}};
  return LoadText(*text, path);
}

LoadedConfig ConfigLoader::LoadText(std::string_view text, const std::string& path) const {
  const auto root = yaml::Parse(text, path);
  if (!root) return {defaults, {{root.error()}}};
  Mistakes mistakes;
  Draft draft = Begin(*this);
  const Setting file(*root, path, "", mistakes);
  if (const std::string_view other = OtherSortOfFile(*root); !other.empty()) {
    file.Refuse(other);
  } else {
    ReadSection(file, draft);
  }
  ReadSection(Setting(inline_settings.keys, inline_settings.file, "", mistakes), draft);
  ReadOverrides(draft, mistakes);
  ReadClusters(draft);
  CheckTogether(draft);
  return {std::move(draft.config), std::move(mistakes)};
}

Mistakes ConfigLoader::CheckOverrides() const {
  Mistakes mistakes;
  Draft draft = Begin(*this);
  ReadOverrides(draft, mistakes);
  return mistakes;
}

}  // namespace vitals
