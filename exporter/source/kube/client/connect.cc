#include "exporter/source/kube/connect.h"

#include <filesystem>

#include "base/environment.h"
#include "base/files.h"
#include "base/log.h"
#include "exporter/source/kube/client/curl_transport.h"
#include "exporter/source/kube/client/find_access.h"
#include "exporter/source/kube/client/kubeconfig.h"

namespace vitals::kube {
namespace {

bool IsMissing(const std::string& path) {
  std::error_code unknown;
  return std::filesystem::status(path, unknown).type() == std::filesystem::file_type::not_found;
}

bool IsRegularFile(const std::string& path) {
  std::error_code unknown;
  return std::filesystem::is_regular_file(path, unknown);
}

Strings KubeconfigFiles(const ClusterConfig& config, const Environment& environment) {
  if (!config.kubeconfig.empty()) return {config.kubeconfig};
  if (const auto list = environment("KUBECONFIG"); !list.empty()) return Split(list, ':');
  if (const auto home = environment("HOME"); !home.empty()) return {home + "/.kube/config"};
  return {};
}

std::optional<Access> InCluster(const ClusterConfig& config, const Environment& environment) {
  const std::string host = environment("KUBERNETES_SERVICE_HOST");
  const std::string port = environment("KUBERNETES_SERVICE_PORT");
  if (host.empty() || port.empty()) return std::nullopt;
  return Access{.origin = "the pod's service account",
                .cluster = {.server = Cat("https://", UrlHost(host), ":", port),
                            .authority = {.file = config.service_account_dir + "/ca.crt"}},
                .user = {.token = {.file = config.service_account_dir + "/token"}}};
}

Result<Access> FindConfigured(const ClusterConfig& config, const Environment& environment) {
  const bool named = !config.kubeconfig.empty();
  const Strings files = KubeconfigFiles(config, environment);
  Kubeconfig merged;
  for (const std::string& file : files) {
    if (!named && IsMissing(file)) continue;
    auto parsed = ReadTextFile(file).and_then(
        [&](const std::string& text) { return ParseKubeconfig(text, file); });
    if (!parsed) return Fail(parsed.error());
    merged.Merge(std::move(*parsed));
  }

  if (config.context.empty() && merged.current_context.empty()) {
    if (auto pod = InCluster(config, environment); pod && !named) return *pod;
    if (!config.server.empty()) return Access{.origin = "--apiserver"};
  }
  if (named || !merged.contexts.empty()) return merged.Select(config.context);
  return Fail("no cluster found: ",
              files.empty() ? "there is no kubeconfig" : Cat("no context in ", Join(files, ", ")),
              config.context.empty() ? ", and this is not a pod"
                                     : Cat(" to match \"", config.context, "\""),
              ". Name one with --kubeconfig FILE or KUBECONFIG, or read the output of "
              "`kubectl get -o yaml` with --from PATH");
}

// Logging in again, or a renewed Secret, rewrites the kubeconfig under a running daemon.
Credentials::Reload Reloader(ClusterConfig config, const Access& first) {
  // The context stays the same, whichever one `kubectl config use-context` has chosen since.
  config.context = first.context;
  return [config, server = first.cluster.server]() -> std::optional<User> {
    if (config.context.empty()) return std::nullopt;
    for (const auto& file : KubeconfigFiles(config, EnvironmentVariable)) {
      if (!IsRegularFile(file) && !IsMissing(file)) return std::nullopt;  // a pipe would block
    }
    const auto access = FindAccess(config, EnvironmentVariable);
    if (!access || access->cluster.server != server) return std::nullopt;
    return access->user;
  };
}

}  // namespace

Result<Access> FindAccess(const ClusterConfig& config, const Environment& environment) {
  auto access = FindConfigured(config, environment);
  if (access && !config.server.empty()) access->cluster.server = config.server;
  return access;
}

Result<std::unique_ptr<Transport>> Connect(const ClusterConfig& cluster) {
  auto access = FindAccess(cluster, EnvironmentVariable);
  if (!access) return Fail(access.error());
  auto route = PlanRoute(access->cluster, EnvironmentVariable);
  if (!route) return Fail(access->origin, ": ", route.error());

  route->context = access->context;
  const Material& authority = access->cluster.authority;
  route->authority =
      IsRegularFile(authority.file) ? ReadTextFile(authority.file).value_or("") : authority.data;

  Credentials::Reload reload;
  if (route->tls) {
    reload = Reloader(cluster, *access);
    if (route->insecure) {
      log::Warn(Cat(route->server, " is not verified, because insecure-skip-tls-verify is set"));
    }
  } else {
    User& user = access->user;
    if (user.token || user.certificate || user.exec) {
      log::Warn(Cat(route->server, " gets no credentials, because it is not https"));
    }
    user = {.impersonation = user.impersonation};
    access->cluster.authority = {};
  }
  auto credentials = Credentials::Load(*access, std::move(reload));
  if (!credentials) return Fail(access->origin, ": ", credentials.error());
  return MakeCurlTransport(*route, std::move(*credentials));
}

}  // namespace vitals::kube
