#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vitals {

// A kind, as an API server serves it.
struct Resource {
  std::string group;
  std::string kind;
  std::string plural;
  bool namespaced = true;
  std::string version;
  // False only if discovery says so. Few operators write a status for such a kind, and each status
  // write raises its generation.
  bool has_status_subresource = true;
  // Short names such as "cert". Only filters accept them, because a config must mean the same for a
  // dump, which has no discovery.
  std::vector<std::string> short_names;

  // As kubectl spells it: "widgets.example.com".
  std::string Name() const { return group.empty() ? plural : plural + "." + group; }

  bool operator==(const Resource&) const = default;
};

// For `Resource::namespaced`.
inline constexpr bool kClusterScoped = false;

// The group in an `apiVersion`: "apps" for "apps/v1", and empty for the core group's "v1".
std::string_view ApiGroup(std::string_view api_version);

bool IsNamespace(const Resource& resource);

// Makes a plural as CRD generators do, for when there is no API server to ask.
std::string GuessPlural(const std::string& kind);

}  // namespace vitals
