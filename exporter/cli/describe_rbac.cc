#include <iostream>

#include "base/json_object.h"
#include "exporter/cli/commands.h"

namespace vitals {
namespace {

struct Rule {
  std::string group;
  Strings resources;
  Strings verbs;
};

// Returns the kinds that are read and whose objects can hold secrets.
Kinds Exposing(const Planner& planner) {
  Kinds kinds = planner.Active();
  for (const auto& entry : planner.Catalog(KindSelector::OfCustomKinds())) {
    if (planner.Wants(entry->selector.named())) kinds.push_back(entry);
  }
  std::erase_if(kinds, [](const auto& kind) { return kind->secrets.exposed.empty(); });
  return kinds;
}

std::vector<const EvidenceKind*> EvidenceRead(const Setup& setup) {
  std::vector<const EvidenceKind*> kinds = setup.planner.evidence;
  std::erase_if(kinds, [&](const EvidenceKind* kind) {
    return setup.planner.FindEvidence(kind->resource, setup.OptionsOf({})) == nullptr;
  });
  return kinds;
}

std::vector<Rule> RulesFor(const Setup& setup) {
  const auto [plurals, patterns, guessed] = setup.planner.NeededRights();
  for (const std::string& pattern : patterns) {
    log::Warn(
        Cat("RBAC has no patterns: add a rule for each further group that ", pattern, " matches"));
  }
  for (const std::string& name : guessed) {
    log::Warn(
        Cat("the plural in ", name, " is a guess; give `resourcePlural`, or watch PLURAL.GROUP"));
  }
  const Strings verbs = setup.config.timing.poll > 0s ? Strings{"list"} : Strings{"list", "watch"};
  std::vector<Rule> rules;
  rules.reserve(plurals.size() + 2);
  for (const auto& [group, names] : plurals) {
    rules.push_back(
        {group, names.contains("*") ? Strings{"*"} : Strings(names.begin(), names.end()), verbs});
  }
  std::map<std::string, Strings> evidence;
  for (const EvidenceKind* kind : EvidenceRead(setup))
    evidence[kind->resource.group].push_back(kind->resource.plural);
  for (auto& [group, names] : evidence) {
    std::ranges::sort(names);
    rules.push_back({group, names, verbs});
  }
  if (setup.config.auth.kubernetes) {
    rules.push_back({"authentication.k8s.io", {"tokenreviews"}, {"create"}});
    rules.push_back({"authorization.k8s.io", {"subjectaccessreviews"}, {"create"}});
  }
  return rules;
}

}  // namespace

int DescribeRbac(const CommandLine& line, const Setup& setup) {
  Strings jsons;
  std::string yaml;
  for (const Rule& rule : RulesFor(setup)) {
    const std::string groups = JsonStrings({rule.group});
    const std::string resources = JsonStrings(rule.resources);
    const std::string verbs = JsonStrings(rule.verbs);
    jsons.push_back(JsonObject()
                        .Raw("apiGroups", groups)
                        .Raw("resources", resources)
                        .Raw("verbs", verbs)
                        .Close());
    yaml +=
        Cat("\n  - apiGroups: ", groups, "\n    resources: ", resources, "\n    verbs: ", verbs);
  }
  if (line.output == "json") {
    std::cout << R"({"apiVersion":"rbac.authorization.k8s.io/v1","kind":"ClusterRole",)"
              << R"("metadata":{"name":"kube-vitals"},"rules":)" << JsonList(jsons) << "}\n";
  } else {
    for (const auto& kind : Exposing(setup.planner)) {
      std::cout << "# Listing " << kind->selector.Plural() << " exposes: " << kind->secrets.exposed
                << '\n';
    }
    for (const EvidenceKind* kind : EvidenceRead(setup)) {
      if (kind->exposed.empty()) continue;
      std::cout << "# Listing " << kind->resource.plural << " exposes: " << kind->exposed << '\n';
    }
    std::cout << "apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\n"
              << "metadata:\n  name: kube-vitals\nrules:" << (yaml.empty() ? " []" : yaml) << '\n';
  }
  return 0;
}

}  // namespace vitals
