#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"

// Where an API server is and who we are to it, in the terms of a kubeconfig.
namespace vitals::kube {

// The value of an environment variable; empty if it is not set.
using Environment = std::function<std::string(const char* name)>;
using Pairs = std::vector<std::pair<std::string, std::string>>;

// A token or a PEM block, given inline or as a file. A file is read again from time to time.
struct Material {
  std::string file;
  std::string data;

  explicit operator bool() const { return !file.empty() || !data.empty(); }
};

struct Cluster {
  std::string server;
  Material authority;  // if it is empty, the system's CAs are trusted
  bool insecure = false;
  std::string tls_server_name;
  std::string proxy_url;
  bool disable_compression = false;
  std::string exec_config;  // JSON, for plugins that ask about the cluster
};

struct ExecPlugin {
  std::string api_version;
  std::string command;
  Strings args;
  Pairs env;
  std::string install_hint;
  bool provide_cluster_info = false;
};

struct User {
  Material token;
  Material certificate;
  Material key;
  std::optional<ExecPlugin> exec;  // never beside a token or a certificate
  Pairs impersonation;             // headers
};

struct Access {
  std::string origin;   // for messages: "FILE: context NAME"
  std::string context;  // empty unless it came from a kubeconfig
  Cluster cluster;
  User user;
  std::string ns;  // the context's namespace, if it has one
};

}  // namespace vitals::kube
