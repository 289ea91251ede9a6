#include "exporter/check/gate/manifest.h"

#include <algorithm>

#include "base/log.h"
#include "exporter/source/files/dump_files.h"

namespace vitals {
namespace {

constexpr size_t kLongestKind = 100;

// Why an object is not to be judged; empty if it is.
std::string_view Excuse(const Field& object, const Planner& planner) {
  const Resource resource = ResourceOf(object);
  const Field annotations = object["metadata"]["annotations"];
  // An apiVersion with no slash is the core group's v1, or else a slip that must not pass.
  if (!IsCustomGroup(resource.group) && (!resource.group.empty() || resource.version == "v1")) {
    return "Kubernetes' own kinds";
  }
  if (planner.Ignores(resource)) return "ignored kinds";
  if (annotations["helm.sh/hook"]) return "Helm's hooks, which come and go";
  if (resource.group == "kustomize.config.k8s.io" ||
      annotations["config.kubernetes.io/local-config"].TextOr() == "true") {
    return "what is never applied";
  }
  return {};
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
    const std::string_view excuse = Excuse(object, planner);
    if (!excuse.empty()) ++passed_over[excuse][Shorten(object["kind"].TextOr(), kLongestKind)];
    return !excuse.empty();
  };
  const auto add = [&](const Field& noted, std::string_view) {
    const Field object = noted.Quiet(), metadata = object["metadata"];
    if (pass_over(object)) return;
    const Resource resource = ResourceOf(object);
    if (resource.group.empty()) {
      return complain(Cat(file, ": the apiVersion of a ", Shorten(resource.kind, kLongestKind),
                          " is not GROUP/VERSION"));
    }
    manifest.objects[{resource.group, resource.kind}].insert(
        {Cat(metadata["namespace"].TextOr()), Cat(metadata["name"].TextOr())});
  };
  Document document;
  DumpFiles{.paths = paths, .by_name_only = true}.Read(
      document, {.object = add,
                 .problem = complain,
                 .file = [&](const std::string& path) { file = path == "-" ? "stdin" : path; },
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

bool Manifest::LeavesNamespaceOpen() const { return Contains(Namespaces(), ""); }

void Manifest::SetDefaultNamespace(const std::string& ns) {
  for (auto& [kind, names] : objects) {
    for (const Name& named : std::exchange(names, {})) {
      names.insert({named.ns.empty() ? ns : named.ns, named.name});
    }
  }
}

Strings Manifest::Namespaces() const {
  std::set<std::string> namespaces;
  for (const auto& [kind, names] : objects) {
    for (const Name& named : names) namespaces.insert(named.ns);
  }
  return {namespaces.begin(), namespaces.end()};
}

}  // namespace vitals
