#include "exporter/cli/ksm_flags.h"

#include <algorithm>

#include "config/setting.h"
#include "config/web_config.h"

namespace vitals::ksm {
namespace {

constexpr Flag kFlags[] = {
    {"--custom-resource-state-config-file", "PATH", "As --custom-resource-state; repeats",
     "customResourceState", true},
    {"--custom-resource-state-config", "YAML",
     "A custom resource config as text; wins over the file"},
    {"--custom-resource-state-only", "", "No built-in collector is on by default"},
    {"--continue-without-custom-resource-state-config-file", "",
     "Start although the file is absent"},
    {"--host", "HOST", "Where to serve (::)"},
    {"--port", "PORT", "The port for the metrics (8080)"},
    {"--telemetry-host", "HOST", "Where to serve the process's own metrics (::)"},
    {"--telemetry-port", "PORT", "The port for the process's own metrics (8081)"},
    {"--apiserver", "URL", "In place of the kubeconfig's server"},
    {"--namespaces-denylist", "A,B", "As --exclude-namespaces", "excludeNamespaces", true},
    {"--metric-allowlist", "RE,RE", "Serve only the metrics that match", "metricAllowlist", true},
    {"--metric-denylist", "RE,RE", "Serve only the metrics that do not match", "metricDenylist",
     true},
    {"--pod", "NAME", "Take the shard from this StatefulSet pod's name; wins over --shard"},
    {"--tls-config", "FILE", "An exporter-toolkit web config file"},
    {"--auth-filter", "", "As --auth-kubernetes", "auth.kubernetes"},
    {"-v,--v", "N", "4 and up is --log-level debug"},
    // Apply() refuses the values of these that kube-vitals cannot honour.
    {"--resources", "LIST"},
    {"--metric-labels-allowlist", "LIST"},
    {"--metric-annotations-allowlist", "LIST"},
    {"--metric-opt-in-list", "LIST"},
    {"--node", "NAME"},
    {"--track-unscheduled-pods"},
    {"--object-limit", "N"},
    {"--continue-without-config"},
    {"--logtostderr"},
    // These change nothing that is served.
    {"--pod-namespace", "NAME"},
    {"--enable-gzip-encoding"},
    {"--use-apiserver-cache"},
    {"--auto-gomemlimit"},
    {"--auto-gomemlimit-ratio", "RATIO"},
    {"--server-read-timeout", "DURATION"},
    {"--server-read-header-timeout", "DURATION"},
    {"--server-write-timeout", "DURATION"},
    {"--server-idle-timeout", "DURATION"},
    {"--add_dir_header"},
    {"--alsologtostderr"},
    {"--alsologtostderrthreshold", "LEVEL"},
    {"--legacy_stderr_threshold_behavior"},
    {"--log_backtrace_at", "PLACE"},
    {"--log_dir", "PATH"},
    {"--log_file", "PATH"},
    {"--log_file_max_size", "N"},
    {"--one_output"},
    {"--skip_headers"},
    {"--skip_log_headers"},
    {"--stderrthreshold", "LEVEL"},
    {"--vmodule", "LIST"},
};

const Address kMetricsAddress{"::", 8080};
constexpr int kTelemetryPort = 8081;

Result<int> WholeNumber(const GivenFlags& given, const std::string& flag, int otherwise) {
  Mistakes mistakes;
  const yaml::Node node = FlagValue(given.Last(flag, Cat(otherwise)));
  Setting(node, flag, "", mistakes).ReadInteger(otherwise, 0, UINT16_MAX);
  if (!mistakes.empty()) return Fail(mistakes.front().message);
  return otherwise;
}

std::string Host(const GivenFlags& given, std::string_view flag) {
  std::string host = given.Last(flag);
  std::erase_if(host, [](char c) { return c == '[' || c == ']'; });
  return host.empty() ? kMetricsAddress.host : host;
}

Result<> RefuseWhatCannotBeHonoured(const GivenFlags& given) {
  constexpr std::string_view kNoBuiltInKinds =
      " is not supported: kube-vitals serves custom resources, and no kube_pod_* or other metrics "
      "of Kubernetes' own kinds";
  const auto ever_other_than = [&](const char* flag, std::string_view harmless) {
    return std::ranges::any_of(given.All(flag),
                               [&](const auto& value) { return value != harmless; });
  };
  for (const char* flag : {"--resources", "--metric-labels-allowlist",
                           "--metric-annotations-allowlist", "--metric-opt-in-list"}) {
    if (ever_other_than(flag, "") && !given.IsOn("--custom-resource-state-only")) {
      return Fail(flag, kNoBuiltInKinds, "; drop it, or add --custom-resource-state-only");
    }
  }
  if (ever_other_than("--node", "")) return Fail("--node", kNoBuiltInKinds);
  if (ever_other_than("--track-unscheduled-pods", "false"))
    return Fail("--track-unscheduled-pods", kNoBuiltInKinds);
  if (ever_other_than("--object-limit", "0")) {
    return Fail(
        "--object-limit is not supported: it would hide objects; narrow what is read with "
        "--namespaces or --selector");
  }
  if (ever_other_than("--continue-without-config", "false")) {
    return Fail(
        "--continue-without-config is not supported: --config names kube-vitals' own "
        "file, which must exist");
  }
  if (ever_other_than("--logtostderr", "true")) {
    return Fail("--logtostderr=false is not supported: the log goes to stderr only");
  }
  return {};
}

Result<> ApplyAddresses(const GivenFlags& given, ConfigLoader& loader) {
  const auto port = WholeNumber(given, "--port", kMetricsAddress.port);
  if (!port) return Fail(port.error());
  const auto telemetry_port = WholeNumber(given, "--telemetry-port", kTelemetryPort);
  if (!telemetry_port) return Fail(telemetry_port.error());
  loader.defaults.listen = kMetricsAddress;
  loader.defaults.telemetry_listen = Address{Host(given, "--telemetry-host"), *telemetry_port};
  if (!given.contains("--host") && !given.contains("--port")) return {};
  if (given.contains("--listen")) return Fail("give --listen, or --host and --port, but not both");
  loader.overrides.push_back(
      {"--host", "listen", FlagValue(Cat("[", Host(given, "--host"), "]:", *port))});
  return {};
}

Result<> ApplyPod(const GivenFlags& given, ConfigLoader& loader) {
  const std::string pod = given.Last("--pod");
  if (pod.empty()) return {};
  const std::string ordinal = pod.substr(pod.rfind('-') + 1);
  if (ordinal.empty() || ordinal.find_first_not_of("0123456789") != std::string::npos) {
    return Fail("--pod: ", Quoted(pod), " does not end in the number of a StatefulSet's pod");
  }
  if (!given.contains("--total-shards")) {
    return Fail(
        "--pod needs --total-shards, set to the StatefulSet's replicas: kube-vitals does "
        "not read StatefulSets");
  }
  loader.overrides.push_back({"--pod", "shard", FlagValue(ordinal)});
  return {};
}

}  // namespace

FlagGroup Flags() {
  return {
      "kube-state-metrics' flags (any of them makes its ports, [::]:8080 and [::]:8081, the "
      "default)",
      kFlags};
}

bool AnyGiven(const GivenFlags& given) {
  return std::any_of(std::begin(kFlags), std::end(kFlags),
                     [&](const Flag& flag) { return given.contains(flag.Name()); });
}

Result<> Apply(const GivenFlags& given, ConfigLoader& loader) {
  if (!AnyGiven(given)) return {};
  Config& config = loader.defaults;
  config.built_in_defaults = config.workloads = !given.IsOn("--custom-resource-state-only");
  config.custom_resource_files_optional =
      given.IsOn("--continue-without-custom-resource-state-config-file");
  config.clusters.front().server = given.Last("--apiserver");
  config.custom_resource_text = given.Last("--custom-resource-state-config");
  if (!config.custom_resource_text.empty()) {
    std::erase_if(loader.overrides, [](const Override& flag) {
      return flag.origin == "--custom-resource-state-config-file";
    });
  }
  if (!given.Last("--tls-config").empty() && given.contains("--tls-cert-file")) {
    return Fail("give --tls-config or --tls-cert-file, not both");
  }
  constexpr int kDebugVerbosity = 4;
  const auto verbosity = WholeNumber(given, "--v", 0);
  if (!verbosity) return Fail(verbosity.error());
  if (*verbosity >= kDebugVerbosity && !given.contains("--log-level")) {
    loader.overrides.push_back({"--v", "log.level", FlagValue("debug")});
  }
  return RefuseWhatCannotBeHonoured(given)
      .and_then([&] { return ApplyAddresses(given, loader); })
      .and_then([&] { return ApplyPod(given, loader); });
}

void Finish(const GivenFlags& given, LoadedConfig& loaded) {
  Config& config = loaded.config;
  if (const std::string path = given.Last("--tls-config"); !path.empty()) {
    const TlsConfig tls = LoadWebConfig(path, loaded.mistakes);
    if (!tls.cert_file.empty()) config.tls = tls;
  }
  // kube-state-metrics also prefers --pod, so refusing the pair would break a migration.
  if (!given.Last("--pod").empty() && given.contains("--shard") &&
      given.Last("--shard") != Cat(config.shard.index)) {
    loaded.mistakes.push_back({"--shard is ignored, because --pod gives the shard", true});
  }
  if (config.clusters.size() > 1 && !config.clusters.front().server.empty()) {
    loaded.mistakes.push_back(
        {"--apiserver: names one server, but the config lists several clusters"});
  }
  // A user who set the address with --listen or in the config gets no telemetry port, unless one of
  // kube-state-metrics' address flags asks for it.
  const bool asked = given.contains("--host") || given.contains("--port") ||
                     given.contains("--telemetry-host") || given.contains("--telemetry-port");
  if (!asked && (given.contains("--listen") || config.listen != kMetricsAddress)) {
    config.telemetry_listen.reset();
  }
}

}  // namespace vitals::ksm
