#pragma once

#include <string>

#include "base/result.h"
#include "base/text.h"
#include "exporter/source/kube/client/access.h"

namespace vitals::kube {

// How requests reach a server.
struct Route {
  // For messages: the server, and the proxy if there is one.
  std::string Peer() const {
    return proxy.empty() ? server : Cat(server, " through the proxy ", proxy_name);
  }
  bool tls_proxy() const { return proxy.starts_with("https://"); }

  std::string server;      // for messages
  std::string context;     // of the kubeconfig, if it came from one
  std::string authority;   // the CA as it was at the start, to tell clusters apart
  std::string base_url;    // with the path prefix and no final slash; its host is the one verified
  std::string real_host;   // "HOST:PORT" to connect to, if tls-server-name took its place above
  std::string proxy;       // empty: direct. May hold a password.
  int proxy_port = 0;      // libcurl would take 1080 where the URL has none
  std::string proxy_name;  // for messages
  std::string roots_file;  // this and `roots_folder` replace the system's CAs
  std::string roots_folder;
  bool tls = false;
  bool insecure = false;
  bool compress = false;
  bool http2 = false;  // whether HTTP/2 is offered for watches
};

// Chooses the proxy by kubectl's rules, since libcurl reads the same variables differently.
Result<Route> PlanRoute(const Cluster& cluster, const Environment& environment);

// Puts an IPv6 address in brackets.
std::string UrlHost(const std::string& host);

}  // namespace vitals::kube
