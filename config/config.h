#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/log.h"
#include "base/text.h"
#include "collectors/api/threshold.h"

// The settings, from the file and the flags together. Paths are ready to open.
namespace vitals {

struct Address {
  std::string host = "127.0.0.1";  // an IPv6 address has no brackets
  int port = 8080;                 // 0 lets the system choose

  bool operator==(const Address&) const = default;
};

struct TlsConfig {
  std::string cert_file;  // empty: plain HTTP
  std::string key_file;

  bool operator==(const TlsConfig&) const = default;
};

struct AuthConfig {
  std::string token_file;
  bool kubernetes = false;  // TokenReview and SubjectAccessReview, asked of the first cluster

  bool operator==(const AuthConfig&) const = default;
};

// Which objects are read. The namespaces apply to namespaced kinds only.
struct Scope {
  Strings namespaces;  // empty: all
  Strings exclude_namespaces;
  std::string selector;

  bool operator==(const Scope&) const = default;
};

struct ClusterConfig {
  std::string name;        // the `cluster` label; empty unless the config lists `clusters`
  std::string kubeconfig;  // empty: as kubectl finds it, else in-cluster
  std::string context;
  std::string server;  // --apiserver: replaces the address that the credentials came with
  std::string service_account_dir = "/var/run/secrets/kubernetes.io/serviceaccount";
  Scope scope;

  bool operator==(const ClusterConfig&) const = default;
};

struct Timing {
  Duration poll = 0s;       // 0: watch
  Duration discovery = 3s;  // between looks for new and removed kinds
  Duration probe = 10s;     // between checks that the server and its etcd answer
  Duration request = 10s;   // the longest silence in anything but a watch
  Duration watch = 30s;     // the life of one watch
  Duration relist = kHour;  // between full lists when nothing went wrong

  bool operator==(const Timing&) const = default;
};

struct Shard {
  int index = 0;
  int total = 1;

  bool operator==(const Shard&) const = default;
};

struct HistoryLimits {
  Duration age = 7 * kDay;
  int rows = 20'000;
  Duration incident_age = 90 * kDay;
  int incident_rows = 100'000;

  bool operator==(const HistoryLimits&) const = default;
};

struct Config {
  Address listen;
  std::optional<Address> telemetry_listen;  // kube-state-metrics' second port
  log::Level log_level = log::Level::kInfo;
  log::Format log_format = log::Format::kText;
  TlsConfig tls;
  AuthConfig auth;

  std::vector<ClusterConfig> clusters{1};  // never empty
  Timing timing;
  Strings from;                 // files in place of a cluster
  std::optional<WallTime> now;  // a fixed clock

  // Only what the user switched, keyed by Resource::Name() of a built-in kind.
  std::map<std::string, bool> collectors;
  bool built_in_defaults = true;                // false: only those switched on above
  std::map<std::string, std::string> versions;  // Resource::Name() to the version to read
  ThresholdValues thresholds;
  std::vector<ThresholdOverride> overrides;
  Strings labels;            // Kubernetes labels to export on kube_vitals_health
  Strings namespace_labels;  // the same, but also taken from the object's Namespace
  bool operator_messages = false;
  bool workloads = true;  // read pods, workloads, Leases and Events as evidence
  Strings watch;          // patterns, in lower case

  std::optional<bool> discover;   // as the user set it; see Discovers()
  Strings ignore;                 // patterns
  Strings custom_resource_files;  // files and folders in kube-state-metrics' format
  std::string custom_resource_text;
  bool custom_resource_files_optional = false;
  Strings metric_allowlist;  // unanchored regular expressions
  Strings metric_denylist;
  Shard shard;

  std::string state_dir;
  HistoryLimits history;

  // Discovery is on unless other settings say what to read.
  bool Discovers() const {
    return discover.value_or(watch.empty() && custom_resource_files.empty() &&
                             custom_resource_text.empty() && built_in_defaults);
  }

  bool operator==(const Config&) const = default;
};

}  // namespace vitals
