#include "exporter/check/gate/manifest.h"

#include <algorithm>

#include "base/environment.h"
#include "base/files.h"
#include "base/json_object.h"
#include "base/log.h"
#include "exporter/source/files/dump_files.h"
#include "exporter/source/kube/client/find_access.h"

namespace vitals {
namespace {

constexpr size_t kLongestKind = 100;

// Why an object is not to be judged.
struct Excuse {
  std::string_view reason;  // for JSON
  std::string_view words;   // for the log
};

// Whether the kind is one of Kubernetes' own. An apiVersion without a slash must be v1: any other
// is a typing mistake, which must not be passed over.
bool IsKubernetesKind(const Resource& resource) {
  return !IsCustomGroup(resource.group) && (!resource.group.empty() || resource.version == "v1");
}

bool HasRules(const Field& object, const Resource& own_kind, const Planner& planner) {
  if (own_kind.kind == "Service" && object["spec"]["type"].TextOr() != "LoadBalancer") return false;
  return std::ranges::any_of(planner.Catalog(own_kind),
                             [&](const auto& entry) { return entry->selector.Matches(own_kind); });
}

std::optional<Excuse> ExcuseOf(const Field& object, const Planner& planner) {
  const Resource resource = ResourceOf(object);
  const Field annotations = object["metadata"]["annotations"];
  if (IsKubernetesKind(resource) && !HasRules(object, resource, planner)) {
    return Excuse{"NoRules", "Kubernetes' own kinds"};
  }
  if (planner.Ignores(resource)) return Excuse{"Ignored", "ignored kinds"};
  if (annotations["helm.sh/hook"]) return Excuse{"Hook", "Helm's hooks, which come and go"};
  if (resource.group == "kustomize.config.k8s.io" ||
      annotations["config.kubernetes.io/local-config"].TextOr() == "true") {
    return Excuse{"NeverApplied", "what is never applied"};
  }
  return std::nullopt;
}

std::string PassedOverJson(const Field& object, const Excuse& excuse, const Planner& planner) {
  const Resource resource = ResourceOf(object);
  const Kind* built_in = planner.FindBuiltIn(resource);
  const size_t prefix = built_in != nullptr ? built_in->secrets.name_prefix : 0;
  const Field metadata = object["metadata"];
  return JsonObject()
      .Text("group", resource.group)
      .Text("kind", resource.kind)
      .Text("namespace", metadata["namespace"].TextOr())
      .Text("name", CutAt(metadata["name"].TextOr(), prefix > 0 ? prefix : limits::kLabelBytes))
      .Text("reason", excuse.reason)
      .Close();
}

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

}  // namespace

Manifest Manifest::Read(const Strings& paths, const Planner& planner) {
  Manifest manifest;
  std::map<std::string_view, std::map<std::string, size_t>> passed_over;  // by excuse and kind
  std::string file;
  size_t problems = 0;
  const auto complain = [&](const std::string& message) {
    log::Error(message);
    if (problems++ == 0) manifest.problem = message;
  };
  const auto pass_over = [&](const Field& object) {
    const auto excuse = ExcuseOf(object, planner);
    if (!excuse) return false;
    ++passed_over[excuse->words][Shorten(object["kind"].TextOr(), kLongestKind)];
    manifest.passed_over.push_back(PassedOverJson(object, *excuse, planner));
    return true;
  };
  const auto add = [&](const Field& noted, std::string_view) {
    const Field object = noted.Quiet(), metadata = object["metadata"];
    if (pass_over(object)) return;
    const Resource resource = ResourceOf(object);
    if (resource.group.empty() && !IsKubernetesKind(resource)) {
      return complain(Cat(file, ": the apiVersion of a ", Shorten(resource.kind, kLongestKind),
                          " is not GROUP/VERSION"));
    }
    manifest.objects[{resource.group, resource.kind}].insert(
        {Cat(metadata["name"].TextOr()), Cat(metadata["namespace"].TextOr())});
  };
  Document document;
  DumpFiles{.paths = paths, .by_name_only = true}.Read(
      document, {.object = add,
                 .problem = complain,
                 .file = [&](const std::string& path) { file = ShownName(path); },
                 .passed_over = NotePassedOver,
                 .may_be_unnamed = pass_over});

  for (const auto& [excuse, kinds] : passed_over) {
    Strings counts;
    for (const auto& [kind, count] : kinds) counts.push_back(Cat(count, " ", kind));
    log::Warn(Cat("passed over ", excuse, ": ", JoinFirst(counts, 12)));
  }
  if (problems > 0) manifest.problem = FirstOf(manifest.problem, problems);
  return manifest;
}

Result<> Manifest::FillNamespaces(std::string_view given, const Config& config) {
  std::optional<Result<std::string>> ns;  // a kubeconfig is read only if it matters
  for (auto& [kind, names] : objects) {
    for (Name named : std::exchange(names, {})) {
      if (named.ns.empty()) {
        if (!ns) ns = DefaultNamespace(given, config);
        if (!*ns) return Fail(ns->error());
        named.ns = **ns;
      }
      names.insert(std::move(named));
    }
  }
  return {};
}

std::vector<Manifest::Name> Manifest::NamesOf(const Row& row) const {
  std::vector<Name> found;
  const auto kind = objects.find({Cat(row.source->group()), row.source->kind()});
  if (kind == objects.end()) return found;
  const auto [ns, name] = row.record().key();
  const std::set<Name>& names = kind->second;
  for (auto one = names.lower_bound({Cat(name)}); one != names.end() && one->name == name; ++one) {
    if (ns.empty() || one->ns.empty() || one->ns == ns) found.push_back(*one);
  }
  return found;
}

}  // namespace vitals
