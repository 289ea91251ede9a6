#include "exporter/judge/operator_search.h"

#include <fnmatch.h>

#include <algorithm>

#include "collectors/api/facts.h"

namespace vitals {
namespace {

void AddOnce(Object object, std::vector<Object>& objects) {
  if (std::ranges::count(objects, object.entry, &Object::entry) == 0) objects.push_back(object);
}

bool HasName(Object workload, const Strings& globs) {
  const std::string name(workload.record().key().name);
  bool wanted = std::ranges::all_of(globs, [](const auto& glob) { return glob.starts_with('!'); });
  for (const std::string& glob : globs) {
    const bool rules_out = glob.starts_with('!');
    if (fnmatch(glob.c_str() + (rules_out ? 1 : 0), name.c_str(), 0) != 0) continue;
    if (rules_out) return false;
    wanted = true;
  }
  return wanted;
}

void AddDeclared(const Operator::Controller& controller, Index& index, Candidates& found) {
  std::vector<uint64_t> traits;
  for (const std::string& label : controller.labels)
    traits.push_back(TraitOf(Trait::kLabel, label));
  if (!controller.argument.empty())
    traits.push_back(TraitOf(Trait::kArgument, controller.argument));
  for (size_t i = 0; i < std::max<size_t>(controller.images.size(), 1); ++i) {
    std::vector<uint64_t> all = traits;
    if (!controller.images.empty())
      all.insert(all.begin(), TraitOf(Trait::kImage, controller.images[i]));
    for (const Object one : index.Having(all)) {
      if (one.facts().IsWorkload() && HasName(one, controller.names)) {
        AddOnce(one, found.workloads);
      }
    }
  }
  for (const std::string& name : controller.leases) {
    for (const Object lease : index.Having({TraitOf(Trait::kLease, name)}))
      AddOnce(lease, found.leases);
  }
}

void AddAccounts(Object binding, Index& index, Candidates& found) {
  ForEachNote(binding.record().notes(), Note::Type::kUses, [&](const Note& note) {
    const Reference& account = note.other;
    for (const Object one :
         index.Having({TraitOf(Trait::kAccount, Cat(account.ns, "/", account.name))})) {
      AddOnce(one, found.workloads);
    }
    // In a live cluster, the account's Deployment may be in a namespace that cannot be read.
    const bool live = !binding.list->FromFiles();
    if (live && !index.Sees(KindHash("apps", "Deployment"), account.ns)) found.partly_hidden = true;
  });
}

std::map<std::string, Candidates> Guess(const Resource& resource, Index& index) {
  std::map<std::string, Candidates> found;
  Strings grants = {Cat(resource.plural, "/status"), "*"};
  if (!resource.has_status_subresource) grants.push_back(resource.plural);
  for (const std::string& grant : grants) {
    for (const Object role :
         index.Having({TraitOf(Trait::kGrant, Cat(grant, ".", resource.group))})) {
      const Record::Key key = role.record().key();
      for (const Object binding :
           index.Having({TraitOf(Trait::kRole, Cat(key.ns, "/", key.name))})) {
        AddAccounts(binding, index, found[Cat(binding.record().key().ns)]);
      }
    }
  }
  if (found.empty()) return found;

  Candidates& everywhere = found[""];
  for (const char* kind : {"Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"}) {
    if (index.Lost(KindHash("rbac.authorization.k8s.io", kind))) everywhere.partly_hidden = true;
  }
  for (auto& [ns, candidates] : found) {
    if (ns.empty()) continue;
    for (const Object one : everywhere.workloads) AddOnce(one, candidates.workloads);
    candidates.partly_hidden = candidates.partly_hidden || everywhere.partly_hidden;
  }
  return found;
}

}  // namespace

std::map<std::string, Candidates> FindOperator(const JudgedKind& kind, const Schema& schema,
                                               Index& index) {
  const Operator* declared = schema.DeclaredOperator();
  if (declared == nullptr || declared->controllers.empty()) return Guess(schema.resource, index);
  Candidates found;
  for (const Operator::Controller& controller : declared->controllers) {
    if (controller.kinds.empty() || Contains(controller.kinds, kind.kind) ||
        Contains(controller.kinds, Cat(kind.kind, ".", kind.group)) ||
        Contains(controller.kinds, kind.group)) {
      AddDeclared(controller, index, found);
    }
  }
  return {{"", found}};
}

}  // namespace vitals
