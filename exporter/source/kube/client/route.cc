#include "exporter/source/kube/client/route.h"

#include <absl/strings/numbers.h>
#include <arpa/inet.h>
#include <curl/curl.h>

#include <algorithm>
#include <array>

#include "base/handle.h"
#include "exporter/source/kube/transport.h"

namespace vitals::kube {
namespace {

struct Url {
  std::string scheme;
  std::string host;  // in lower case; an IPv6 address has its brackets
  std::string port;
  std::string path;
  bool has_login = false;
  bool has_query = false;
};

std::optional<Url> ParseUrl(const std::string& text) {
  const Handle<CURLU, curl_url_cleanup> url(curl_url());
  if (text.find("://") == std::string::npos || text.find('\0') != std::string::npos ||
      curl_url_set(url.get(), CURLUPART_URL, text.c_str(), CURLU_NON_SUPPORT_SCHEME) != CURLUE_OK) {
    return std::nullopt;
  }
  const auto part = [&](CURLUPart which) -> std::string {
    char* value = nullptr;
    curl_url_get(url.get(), which, &value, CURLU_DEFAULT_PORT);
    const Handle<char, curl_free> owned(value);
    return value ? value : "";
  };
  return Url{.scheme = part(CURLUPART_SCHEME),
             .host = Lower(part(CURLUPART_HOST)),
             .port = part(CURLUPART_PORT),
             .path = part(CURLUPART_PATH),
             .has_login = !part(CURLUPART_USER).empty() || !part(CURLUPART_PASSWORD).empty(),
             .has_query = !part(CURLUPART_QUERY).empty() || !part(CURLUPART_FRAGMENT).empty()};
}

std::string Origin(const Url& url) {
  const bool usual_port = url.port.empty() || url.port == (url.scheme == "https" ? "443" : "80");
  return Cat(url.scheme, "://", url.host, usual_port ? "" : Cat(":", url.port));
}

using Ip = std::array<uint8_t, 16>;  // IPv4 is mapped into IPv6

std::optional<Ip> ParseIp(std::string text) {
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  if (text.find(':') == std::string::npos) text.insert(0, "::ffff:");
  Ip ip{};
  if (inet_pton(AF_INET6, text.c_str(), ip.data()) != 1) return std::nullopt;
  return ip;
}

bool InNetwork(const std::string& host, const std::string& cidr) {
  const size_t slash = cidr.find('/');
  const auto ip = ParseIp(host);
  const auto network = ParseIp(cidr.substr(0, slash));
  size_t bits = 0;
  if (!ip || !network || !absl::SimpleAtoi(cidr.substr(slash + 1), &bits)) return false;
  if (cidr.find(':') == std::string::npos && bits <= 32) bits += 96;
  if (bits > 128) return false;
  for (size_t bit = 0; bit < bits; ++bit) {
    if (((*ip)[bit / 8] ^ (*network)[bit / 8]) & (0x80 >> bit % 8)) return false;
  }
  return true;
}

bool IsLoopback(const std::string& host) {
  return host == "localhost" || InNetwork(host, "127.0.0.0/8") || InNetwork(host, "::1/128");
}

// One entry of NO_PROXY: "*", a network, or an address or domain with an optional port.
bool Exempts(std::string entry, const Url& server) {
  if (entry == "*") return true;
  if (entry.find('/') != std::string::npos) return InNetwork(server.host, entry);
  if (const size_t colon = entry.rfind(':'); colon != std::string::npos && !ParseIp(entry)) {
    if (entry.substr(colon + 1) != server.port) return false;
    entry.resize(colon);
  }
  if (const auto ip = ParseIp(entry)) return ip == ParseIp(server.host);
  if (ParseIp(server.host)) return false;
  if (entry.starts_with("*.")) entry.erase(0, 1);
  if (entry.starts_with('.')) return server.host.ends_with(entry);
  return server.host == entry || server.host.ends_with("." + entry);
}

std::string InEitherCase(const Environment& environment, const char* name) {
  const std::string value = environment(name);
  return value.empty() ? environment(Lower(name).c_str()) : value;
}

Result<> ChooseProxy(const Cluster& cluster, const Url& server, const Environment& environment,
                     Route& route) {
  const char* setting = "proxy-url";
  std::string proxy = cluster.proxy_url;
  if (proxy.empty()) {
    setting = route.tls ? "HTTPS_PROXY" : "HTTP_PROXY";
    proxy = InEitherCase(environment, setting);
    const Strings exempt = Split(Lower(InEitherCase(environment, "NO_PROXY")), ',');
    if (proxy.empty() || IsLoopback(server.host) ||
        std::ranges::any_of(exempt, [&](const auto& entry) { return Exempts(entry, server); })) {
      return {};
    }
    if (proxy.find("://") == std::string::npos) proxy.insert(0, "http://");
  }
  const auto url = ParseUrl(proxy);
  if (!url || !Contains({"http", "https", "socks5", "socks5h"}, url->scheme)) {
    return Fail(setting, " must be a URL that starts with http://, https:// or socks5://");
  }
  // As in kubectl, a SOCKS proxy resolves the server's name itself.
  const bool socks = url->scheme.starts_with("socks");
  route.proxy = Cat(socks ? "socks5h" : url->scheme, proxy.substr(proxy.find("://")));
  constexpr int kSocksPort = 1080;
  route.proxy_port = url->port.empty() ? kSocksPort : std::stoi(url->port);
  route.proxy_name = Cat(url->host, ":", route.proxy_port);
  return {};
}

}  // namespace

std::string UrlHost(const std::string& host) {
  return host.find(':') == std::string::npos || host.starts_with('[') ? host : Cat("[", host, "]");
}

std::string UrlEscape(std::string_view text) {
  if (text.empty()) return "";  // a length of 0 would make libcurl call strlen
  const Handle<char, curl_free> escaped(
      curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())));
  return escaped ? escaped.get() : "";
}

std::string UrlWithoutSecrets(const std::string& url) {
  constexpr size_t kLongest = 200;
  const auto parts = ParseUrl(url);
  if (!parts) return "an address that is no URL";
  const std::string path = parts->path.substr(0, parts->path.find(';'));  // as in ";jsessionid="
  return Shorten(Cat(Origin(*parts), path), kLongest);
}

Result<Route> PlanRoute(const Cluster& cluster, const Environment& environment) {
  if (cluster.server.empty()) return Fail("the cluster has no server");
  auto url = ParseUrl(std::string(Trim(cluster.server)));
  if (!url || (url->scheme != "https" && url->scheme != "http")) {
    return Fail("the server must be a URL that starts with https:// or http://");
  }
  if (url->has_login || url->has_query) {
    return Fail("the server's URL must not hold a user, a password or a query");
  }
  while (url->path.ends_with('/')) url->path.pop_back();

  Route route{.roots_file = environment("SSL_CERT_FILE"),
              .roots_folder = environment("SSL_CERT_DIR"),
              .tls = url->scheme == "https"};
  route.server = route.base_url = Origin(*url) + url->path;
  route.insecure = route.tls && cluster.insecure;
  // Inflating costs more than a fast link saves.
  route.compress = !cluster.disable_compression && !IsLoopback(url->host) &&
                   url->host != UrlHost(Lower(environment("KUBERNETES_SERVICE_HOST"))) &&
                   !url->host.starts_with("kubernetes.default.svc");
  if (route.tls && !cluster.tls_server_name.empty()) {
    const std::string name = UrlHost(Lower(cluster.tls_server_name));
    route.base_url = Origin({url->scheme, name, url->port}) + url->path;
    route.real_host = Cat(url->host, ":", url->port);
    if (const auto named = ParseUrl(route.base_url); !named || named->host != name) {
      return Fail("tls-server-name must be a host name or an IP address");
    }
  }
  return ChooseProxy(cluster, *url, environment, route).map([&] {
    route.http2 = route.tls && !route.tls_proxy() && environment("DISABLE_HTTP2").empty();
    return route;
  });
}

}  // namespace vitals::kube
