#include "collectors/declarative/secrets.h"

#include <algorithm>
#include <array>

namespace vitals::declarative {
namespace {

// It repeats the whole spec.
constexpr std::string_view kLastApplied = "kubectl.kubernetes.io/last-applied-configuration";

struct Known {
  std::string_view group;
  std::string_view kind;  // empty: all
  std::array<std::string_view, 4> keys;
};

constexpr Known kKnown[] = {
    {"vpn.beebs.dev", "MaskProvider", {"overrides"}},
    {"hoprnet.org", "", {"config", "env", "extraContainers", "identityFile"}},
    {"submariner.io", "", {"brokerK8sApiServerToken", "brokerK8sCA", "ceIPSecPSK"}},
    {"core.kalm.dev", "AccessToken", {"token", "creator", "memo"}},
    {"core.kalm.dev", "Component", {"value", "content", "command"}},
    {"core.kalm.dev", "ComponentPluginBinding", {"config", "configError"}},
    {"core.kalm.dev", "ComponentTemplate", {"value", "content", "command"}},
    {"core.kalm.dev", "HttpRoute", {"value"}},
    {"core.kalm.dev", "HttpsCertIssuer", {"username", "password", "email"}},
    {"core.kalm.dev", "ProtectedEndpoint", {"groups"}},
    {"core.kalm.dev", "RoleBinding", {"subject", "creator"}},
    {"core.kalm.dev", "SingleSignOnConfig", {"issuerClientSecret", "config", "temporaryUser"}},
};

}  // namespace

SecretKeys::SecretKeys(const Resource& resource) : keys_{kLastApplied} {
  for (const Known& known : kKnown) {
    if (known.group != resource.group) continue;
    if (!known.kind.empty() && !resource.kind.empty() && known.kind != resource.kind) continue;
    for (const std::string_view key : known.keys) {
      if (!key.empty()) keys_.push_back(key);
    }
  }
}

bool SecretKeys::Has(std::string_view key) const {
  return std::find(keys_.begin(), keys_.end(), key) != keys_.end();
}

std::vector<std::pair<std::string_view, Field>> SecretKeys::Visible(const Field& map) const {
  auto members = map.Members();
  std::erase_if(members, [this](const auto& member) { return Has(member.first); });
  std::sort(members.begin(), members.end(),
            [](const auto& a, const auto& b) { return a.first < b.first; });
  return members;
}

}  // namespace vitals::declarative
