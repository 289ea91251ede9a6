#include "config/web_config.h"

#include "base/files.h"
#include "config/setting.h"

namespace vitals {
namespace {

bool IsEmpty(const yaml::Node& node) { return node.text.empty() && node.children.empty(); }

void ReadTls(const Setting& section, TlsConfig& tls) {
  const Strings unsupported = {"cert",
                               "key",
                               "client_ca",
                               "client_ca_file",
                               "client_allowed_sans",
                               "cipher_suites",
                               "curve_preferences"};
  for (const Setting& member : section.Members()) {
    const std::string& key = member.node().key;
    const std::string& value = member.node().text;
    if (IsEmpty(member.node()) || key == "prefer_server_cipher_suites") continue;
    if (key == "cert_file" || key == "key_file") {
      member.ReadPath(key == "cert_file" ? tls.cert_file : tls.key_file);
    } else if (key == "client_auth_type") {
      if (value != "NoClientCert")
        member.Refuse("client certificates are not supported; use --auth-filter");
    } else if (key == "min_version" || key == "max_version") {
      if (value != (key == "min_version" ? "TLS12" : "TLS13")) {
        member.Refuse("cannot be changed: TLS 1.2 and 1.3 are served");
      }
    } else if (Contains(unsupported, key)) {
      member.Refuse("not supported; only cert_file and key_file are");
    } else {
      member.RefuseKey({"cert_file", "key_file", "client_auth_type", "min_version", "max_version"});
    }
  }
  if (tls.cert_file.empty() || tls.key_file.empty()) section.Refuse("needs cert_file and key_file");
}

}  // namespace

TlsConfig LoadWebConfig(const std::string& path, Mistakes& mistakes) {
  TlsConfig tls;
  const auto root =
      ReadTextFile(path).and_then([&](const std::string& text) { return yaml::Parse(text, path); });
  if (!root) {
    mistakes.push_back({root.error()});
    return tls;
  }
  for (const Setting& section : Setting(*root, path, "", mistakes).Members()) {
    const std::string& key = section.node().key;
    if (IsEmpty(section.node())) continue;
    if (key == "tls_server_config") {
      ReadTls(section, tls);
    } else if (key == "basic_auth_users") {
      section.Refuse("passwords are not supported; use --auth-token-file or --auth-filter");
    } else if (key == "http_server_config" || key == "rate_limit") {
      section.Warn("ignored");
    } else {
      section.RefuseKey({"tls_server_config", "http_server_config", "basic_auth_users"});
    }
  }
  return tls;
}

}  // namespace vitals
