#include "exporter/source/kube/served_kinds.h"

#include <absl/strings/escaping.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <set>

namespace vitals::kube {
namespace {

std::string StorageHash(const std::string& group, const std::string& version,
                        const std::string& kind) {
  const std::string name = Cat(group, "/", version, "/", kind);
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(name.data()), name.size(), digest.data());
  return absl::Base64Escape({reinterpret_cast<const char*>(digest.data()), 8});
}

// Returns null for a subresource, a resource that cannot be listed, or a second resource of one
// kind.
ServedKind* Add(const Resource& resource, const std::string& version, const Field& served,
                ServedKinds& kinds) {
  const auto lists = [](const Field& verb) { return verb.TextOr() == "list"; };
  if (std::ranges::none_of(served["verbs"].Items(), lists) ||
      resource.plural.find('/') != std::string::npos) {
    return nullptr;
  }
  ServedKind& kind = kinds.try_emplace(resource.kind, ServedKind{resource}).first->second;
  if (kind.resource.plural != resource.plural) return nullptr;
  kind.resource.has_status_subresource |= resource.has_status_subresource;
  for (const Field& name : served["shortNames"].Items()) {
    if (!Contains(kind.resource.short_names, name.TextOr()))
      kind.resource.short_names.emplace_back(name.TextOr());
  }
  kind.versions.push_back(version);
  return &kind;
}

}  // namespace

void AddAggregated(const std::string& group, const Field& version, ServedKinds& kinds) {
  const auto is_status = [](const Field& part) { return part["subresource"].TextOr() == "status"; };
  for (const Field& served : version["resources"].Items()) {
    Resource resource{group, std::string(served["responseKind"]["kind"].TextOr()),
                      std::string(served["resource"].TextOr()),
                      served["scope"].TextOr() != "Cluster"};
    resource.has_status_subresource =
        std::ranges::any_of(served["subresources"].Items(), is_status);
    Add(resource, std::string(version["version"].TextOr()), served, kinds);
  }
}

void AddResourceList(const std::string& group, const std::string& version, const Field& list,
                     ServedKinds& kinds) {
  const std::vector<Field> resources = list["resources"].Items();
  std::set<std::string_view> names;
  for (const Field& served : resources) names.insert(served["name"].TextOr());
  for (const Field& served : resources) {
    Resource resource{group, std::string(served["kind"].TextOr()),
                      std::string(served["name"].TextOr()),
                      served["namespaced"].AsBool().value_or(true)};
    resource.has_status_subresource = names.contains(resource.plural + "/status");
    ServedKind* kind = Add(resource, version, served, kinds);
    if (kind != nullptr &&
        served["storageVersionHash"].TextOr() == StorageHash(group, version, resource.kind)) {
      kind->storage = version;
    }
  }
}

}  // namespace vitals::kube
