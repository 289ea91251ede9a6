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
  // False only if discovery says so. Then few operators write a status, and each write of one
  // raises the generation.
  bool has_status_subresource = true;
  // As "cert". Only filters take them: a config must mean the same where they are not known.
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

// For when there is no server to ask: the rule by which CRD generators make plurals.
std::string GuessPlural(const std::string& kind);

}  // namespace vitals
