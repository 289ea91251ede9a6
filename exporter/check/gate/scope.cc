#include "exporter/check/gate/scope.h"

#include <algorithm>

#include "base/environment.h"
#include "base/files.h"
#include "collectors/conventions/conventions.h"
#include "exporter/source/kube/client/find_access.h"

namespace vitals {
namespace {

Result<std::string> NamespaceOfCredentials(const ClusterConfig& cluster) {
  if (IsPipe(cluster.kubeconfig)) return Fail("the kubeconfig is a pipe, so give --namespace");
  return kube::FindAccess(cluster, EnvironmentVariable).map([&](const kube::Access& access) {
    std::string ns = access.ns;
    if (access.context.empty() && access.user.token) {
      ns = Trim(ReadTextFile(cluster.service_account_dir + "/namespace").value_or(""));
    }
    return ns.empty() ? "default" : ns;
  });
}

// Conventions would answer where such rules leave an object unknown.
bool JudgesAll(const Kind& entry, const Resource& resource) {
  return entry.selector.Matches(resource) && !entry.only_labelled &&
         std::ranges::any_of(entry.collectors, &Collector::Judges);
}

Planner PlanFor(const Manifest& manifest, const Planner& all) {
  Planner planner = all;
  planner.built_in.clear();
  planner.watched.clear();
  for (const auto& [name, objects] : manifest.objects) {
    const Resource resource{name.first, name.second, GuessPlural(name.second)};
    const KindSelector& selector = planner.only.emplace_back(Resource{name.first, name.second});
    const auto collects = [&](const auto& kind) {
      return !kind->collectors.empty() && kind->selector.Matches(resource);
    };
    const auto judges = [&](const auto& entry) { return JudgesAll(*entry, resource); };
    if (const auto own = std::ranges::find_if(all.known, collects); own != all.known.end()) {
      planner.built_in.push_back(*own);
    } else if (std::ranges::any_of(all.watched, collects) ||
               std::ranges::none_of(all.configured, judges)) {
      planner.watched.push_back(Conventions(selector));
    }
  }
  std::erase_if(planner.configured, [&](const auto& entry) {
    return std::ranges::none_of(planner.only, [&](const KindSelector& named) {
      return entry->selector.Matches(named.named());
    });
  });
  return planner;
}

}  // namespace

Result<std::string> DefaultNamespace(std::string_view given, const Config& config) {
  if (!given.empty()) return std::string(given);
  std::set<std::string> namespaces;
  for (const ClusterConfig& cluster : config.clusters) {
    if (cluster.scope.namespaces.size() == 1) {
      namespaces.insert(cluster.scope.namespaces.front());
    } else if (!config.from.empty()) {
      return "";
    } else if (const auto ns = NamespaceOfCredentials(cluster)) {
      namespaces.insert(*ns);
    } else {
      return Fail(ns.error());
    }
  }
  if (namespaces.size() > 1)
    return Fail("the clusters differ in their namespace, so give --namespace");
  return *namespaces.begin();
}

void RestrictTo(const Manifest& manifest, Setup& setup) {
  setup.planner = PlanFor(manifest, setup.planner);
  Config& config = setup.config;
  for (ClusterConfig& cluster : config.clusters) {
    cluster.scope = {manifest.LeavesNamespaceOpen() ? Strings() : manifest.Namespaces()};
  }
  config.shard = {};
  config.namespace_labels.clear();  // Namespaces lie outside a namespace's rights
  config.state_dir.clear();         // it would forget all that is not read here
}

}  // namespace vitals
