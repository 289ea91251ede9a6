#include <algorithm>

#include "collectors/api/kind_selector.h"
#include "collectors/kubernetes/kinds.h"

// Reads from RBAC who may write which custom kind. That identifies the operator of a kind that
// nobody has described.
namespace vitals::kubernetes {
namespace {

// These roles are for people and their tools, and gain rights with every operator that is
// installed.
bool IsForPeople(const Field& metadata) {
  const bool cluster_wide = metadata["namespace"].TextOr().empty();
  return std::ranges::any_of(
      Strings{"cluster-admin", "admin", "edit", "view"}, [&](const auto& role) {
        return (cluster_wide && metadata["name"].TextOr() == role) ||
               metadata["labels"][Cat("rbac.authorization.k8s.io/aggregate-to-", role)].TextOr() ==
                   "true";
      });
}

bool Writes(const Field& rule) {
  return rule["resourceNames"].Size() == 0 &&
         std::ranges::any_of(rule["verbs"].Items(), [](const Field& verb) {
           return Contains({"update", "patch", "*"}, verb.TextOr());
         });
}

}  // namespace

void ReadRole(const Field& role, FactSheet& sheet) {
  for (const Field& rule :
       IsForPeople(role["metadata"]) ? std::vector<Field>() : role["rules"].Items()) {
    if (!Writes(rule)) continue;
    for (const Field& group : rule["apiGroups"].Items()) {
      if (!IsCustomGroup(group.TextOr())) continue;
      for (const Field& resource : rule["resources"].Items()) {
        const std::string_view name = resource.TextOr();
        if (name.find('/') != std::string_view::npos && !name.ends_with("/status")) continue;
        sheet.AddTrait(Trait::kGrant, Cat(name == "*/status" ? "*" : name, ".", group.TextOr()));
      }
    }
  }
  if (sheet.traits.empty()) sheet.useful_until = WallTime::min();
}

void ReadBinding(const Field& binding, FactSheet& sheet) {
  const std::string_view ns = sheet.notes.ns();
  for (const Field& subject : binding["subjects"].Items()) {
    if (subject["kind"].TextOr() != "ServiceAccount") continue;
    sheet.notes.Add(
        {Note::Type::kUses,
         {"", "ServiceAccount", subject["name"].TextOr(), subject["namespace"].TextOr(ns)}});
  }
  if (sheet.notes.packed().empty()) sheet.useful_until = WallTime::min();
  const Field role = binding["roleRef"];
  sheet.AddTrait(Trait::kRole,
                 Cat(role["kind"].TextOr() == "Role" ? ns : "", "/", role["name"].TextOr()));
}

}  // namespace vitals::kubernetes
