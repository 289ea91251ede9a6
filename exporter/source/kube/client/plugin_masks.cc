#include "exporter/source/kube/client/plugin_masks.h"

#include <absl/strings/str_replace.h>
#include <re2/re2.h>

#include "exporter/source/kube/transport.h"

namespace vitals::kube {
namespace {

constexpr size_t kShortestSecret = 6;

// A value is public if the name of its flag or variable ends as --oidc-issuer-url or
// AZURE_TENANT_ID does.
bool IsPublic(const std::string& name, const std::string& value) {
  static const RE2 kName(
      "(?i)(^|[-_])(url|uri|issuer|endpoint|server|host|hostname|address|region|profile|scopes?|"
      "audience|tenant|(client|tenant|server)[-_]?id)$");
  static const RE2 kUrlWithSecret("://.*[@?#;]");
  return RE2::PartialMatch(name, kName) && !RE2::PartialMatch(value, kUrlWithSecret);
}

}  // namespace

std::string MaskSecrets(const ExecPlugin& plugin, std::string_view text) {
  Pairs masks;
  const auto mask = [&](const std::string& name, const std::string& value) {
    if (value.size() < kShortestSecret || IsPublic(name, value)) return;
    masks.emplace_back(value, "***");
    masks.emplace_back(UrlEscape(value), "***");
  };
  for (const auto& [name, value] : plugin.env) mask(name, value);
  std::string flag;  // the last argument, if its value may follow
  for (const std::string& argument : plugin.args) {
    const size_t equals = argument.find('=');
    const bool is_flag = argument.starts_with("--");
    if (!is_flag) mask(flag, argument);
    if (equals != std::string::npos) mask(argument.substr(0, equals), argument.substr(equals + 1));
    flag = is_flag && equals == std::string::npos ? argument : "";
  }
  return absl::StrReplaceAll({text.data(), text.size()}, masks);
}

}  // namespace vitals::kube
