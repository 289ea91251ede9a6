#include "exporter/cli/setup.h"

#include <re2/re2.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <utility>

#include "base/files.h"
#include "collectors/builtin/builtin.h"
#include "collectors/catalog/catalog.h"
#include "collectors/conventions/conventions.h"
#include "collectors/declarative/declarative.h"
#include "collectors/kubernetes/kinds.h"

namespace vitals {
namespace {

void AddBuiltIn(const Config& config, bool all, Planner& planner) {
  for (const auto& kind : BuiltInKinds()) {
    const auto chosen = config.collectors.find(kind->selector.named().Name());
    const bool on = chosen != config.collectors.end()
                        ? chosen->second
                        : config.built_in_defaults && kind->on_by_default;
    if (on || all) planner.built_in.push_back(kind);
    if (on && chosen == config.collectors.end()) planner.built_in_by_default.push_back(kind);
  }
}

void AddWatched(const Config& config, bool all, Planner& planner) {
  for (const std::string& pattern : config.watch) {
    planner.watched.push_back(Conventions(KindSelector::OfPattern(pattern)));
  }
  if (config.Discovers() || all)
    planner.watched.push_back(Conventions(KindSelector::OfCustomKinds()));
  planner.discovery_asked_for = config.discover.value_or(false);
  planner.spares_lists = !planner.discovery_asked_for && config.Discovers() && config.from.empty();
  for (const std::string& pattern : config.ignore) {
    planner.ignored.push_back(KindSelector::OfPattern(pattern));
  }
}

// The policy's kinds are watched as discovery would watch them, so that a policy in a file gives
// the same verdicts as it would in a cluster.
void AddPolicy(const Policy& policy, Planner& planner) {
  planner.policies.push_back(policy);
  for (const auto& entry : policy.entries) {
    const Resource& named = entry->selector.named();
    planner.watched.push_back(Conventions(Resource{named.group, named.kind, named.plural}));
  }
}

ScrapeOptions ScrapeOptionsOf(const Config& config) {
  ScrapeOptions options{.shard = config.shard.index, .total_shards = config.shard.total};
  const bool allowing = !config.metric_allowlist.empty();
  const Strings& listed = allowing ? config.metric_allowlist : config.metric_denylist;
  if (listed.empty()) return options;
  options.wanted = [allowing, any = std::make_shared<RE2>(Cat("(?:", Join(listed, ")|(?:"), ")"))](
                       const std::string& name) {
    return RE2::PartialMatch(name, *any) == allowing;
  };
  return options;
}

}  // namespace

ReadOptions Setup::OptionsOf(const ClusterConfig& cluster) const {
  Strings labels = config.labels;
  for (const std::string& key : config.namespace_labels) {
    if (!Contains(labels, key)) labels.push_back(key);
  }
  return {.cluster = cluster.name,
          .thresholds = config.thresholds,
          .labels = labels,
          .shard = config.shard.index,
          .total_shards = config.shard.total,
          .namespace_labels = config.namespace_labels,
          .overrides = config.overrides,
          .operator_messages = config.operator_messages,
          .some_namespaces = !cluster.scope.namespaces.empty(),
          .workloads = config.workloads,
          .now_is_given = config.now && !dated_by_dumps};
}

std::optional<Setup> SetupLoader::Load() {
  LoadedConfig loaded = line_.load();
  mistakes_ = std::move(loaded.mistakes);
  bool usable = Errors() == 0;
  Setup setup{.config = std::move(loaded.config)};
  // A gate has its own namespaces, and a push must not pass off a few namespaces as the cluster.
  if (const auto asked = line_.filters.find("namespace");
      asked != line_.filters.end() && line_.manifests.empty() && line_.push_url.empty()) {
    setup.asked_namespaces = Split(asked->second, ',');
  }
  const Config& config = setup.config;
  setup.planner.known = KnownKinds();
  setup.planner.catalog = CatalogEntries;
  AddWatched(config, line_.all_collectors && line_.command != Command::kDescribeRbac,
             setup.planner);
  setup.planner.evidence = kubernetes::EvidenceKinds(setup.planner.watched);
  // The custom resource configs are compiled even if the main config is unusable, so that one run
  // reports every mistake.
  const auto in_use = last_good_;
  usable = AddConfigured(setup) && usable;
  first_ = false;
  if (!usable) {
    last_good_ = in_use;
    return std::nullopt;
  }
  AddBuiltIn(config, line_.all_collectors, setup.planner);
  setup.planner.versions = config.versions;
  setup.planner.with_policies = config.built_in_defaults;
  setup.scrape = ScrapeOptionsOf(config);
  return setup;
}

bool SetupLoader::AddConfigured(Setup& setup) {
  const Config& config = setup.config;
  Strings names;
  bool all_there = true;
  if (!config.custom_resource_text.empty()) {
    AddCompiled(names.emplace_back("--custom-resource-state-config"), config.custom_resource_text,
                setup);
  }
  for (const std::string& path : config.custom_resource_files) {
    std::error_code unknown;
    if (!std::filesystem::exists(path, unknown)) {
      if (config.custom_resource_files_optional) continue;
      all_there = false;
    }
    const auto files = ListDataFiles(path);
    if (!files) AddCompiled(path, Fail(files.error()), setup);
    for (const std::string& file : files.value_or(Strings())) {
      if (!Contains(names, file)) AddCompiled(names.emplace_back(file), ReadTextFile(file), setup);
    }
  }
  std::erase_if(last_good_, [&](const auto& kept) { return !Contains(names, kept.first); });
  return all_there || !first_;
}

void SetupLoader::AddCompiled(const std::string& name, const Result<std::string>& text,
                              Setup& setup) {
  const auto known = std::bind_front(&Planner::Known, &setup.planner);
  auto compiled = text ? declarative::Compile(*text, name, known)
                       : declarative::Compiled{.mistakes = {{text.error()}}, .parsed = false};
  if (compiled.parsed) last_good_[name] = {compiled.kinds, compiled.policies};
  setup.every_file_parsed = setup.every_file_parsed && compiled.parsed;
  const auto& [kinds, policies] = last_good_[name];
  for (const auto& kind : kinds) setup.planner.Add(kind);
  for (const Policy& policy : policies) AddPolicy(policy, setup.planner);
  for (Mistake& mistake : compiled.mistakes) {
    if (!mistake.warning) setup.errors.push_back(mistake.message);
    mistakes_.push_back(std::move(mistake));
  }
}

size_t SetupLoader::Errors() const {
  return std::count_if(mistakes_.begin(), mistakes_.end(),
                       [](const Mistake& m) { return !m.warning; });
}

void SetupLoader::LogMistakes() const {
  for (const Mistake& mistake : mistakes_)
    (mistake.warning ? log::Warn : log::Error)(mistake.message);
}

}  // namespace vitals
