#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace https_cert_issuer {

const Gauge kInfo{"httpscertissuer_info",
                  "Always 1. The type is acmeCloudFlare, http01, dns01 or caForTest.",
                  {"type"}};
const Gauge kReadyGauge{"httpscertissuer_ready",
                        "Whether a Cloudflare issuer works. The other types do not say."};

constexpr Reason kReady{Health::kHealthy, "Ready", "A Cloudflare issuer's `ok` is true.",
                        "The issuer is set up."};
constexpr Reason kNotReady{
    Health::kDegraded, "NotReady", "A Cloudflare issuer's `ok` is false, or still absent.",
    "Kalm could not set the issuer up; its token's Secret may be missing.",
    "Check the Secret with its Cloudflare token, then read the log of Kalm's controller."};

std::string_view Type(const Field& spec) {
  for (const std::string_view type : {"acmeCloudFlare", "http01", "dns01", "caForTest"}) {
    if (spec[type]) return type;
  }
  return "";
}

void Collect(const Field& issuer, Report& report) {
  const auto type = Type(issuer["spec"]);
  report.Set(kInfo, 1, {{"type", type}});

  if (type != "acmeCloudFlare") return report.Is(kNotReported);
  ReportFlag(issuer, "ok", kReadyGauge, kReady, kNotReady, report);
}

}  // namespace https_cert_issuer

Kind HttpsCertIssuer() {
  using namespace https_cert_issuer;
  return {
      .selector = Resource{kGroup, "HttpsCertIssuer", "httpscertissuers", kClusterScoped},
      .collectors = {{.families = Families::Of(kInfo, kReadyGauge),
                      .reasons = {&kNotReported, &kReady, &kPending, &kNotReady},
                      .collect = Collect}},
      .thresholds = {&kPendingLimit},
      .secrets = {.hidden_keys = {"username", "password", "email"},
                  .exposed = "The passwords of DNS-01 issuers, and the issuers' e-mail addresses.",
                  .printable = {".status"}},
      .on_by_default = false};
}

}  // namespace vitals::kalm
