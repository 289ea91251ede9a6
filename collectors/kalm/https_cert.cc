#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace https_cert {

const Gauge kInfo{"httpscert_info",
                  "Always 1. The issuer, or whether the certificate was uploaded.",
                  {"issuer", "self_managed"}};
const Gauge kExpiry{"httpscert_expiry_timestamp_seconds",
                    "Time when the certificate expires. Absent if Kalm does not know it."};
const Gauge kReadyGauge{"httpscert_ready",
                        "Whether Kalm calls the certificate Ready, as it may an expired one."};
const Gauge kTrusted{"httpscert_trusted",
                     "Whether a public CA signed the certificate; 0 is normal for a private one."};

constexpr Reason kExpired =
    Critical({Health::kDegraded, "Expired", "The expiry has passed, Ready or not.",
              "The certificate expired {age} ago.",
              "Nothing renews an uploaded certificate: replace it. For an issued one, look at "
              "cert-manager's "
              "Certificate, the issuer and, for a wildcard, the ACMEServer."});
constexpr Reason kUnreadable{Health::kDegraded, "UnreadableCertificate",
                             "Ready, but the expiry is 0.",
                             "Its Secret exists, but holds no certificate that Kalm can read.",
                             "Its Secret holds no certificate that parses. Upload it again."};
constexpr Reason kReady{Health::kHealthy, "Ready", "Ready is True.", "Valid until {detail}."};
constexpr Reason kIssuing{
    Health::kProgressing, "Issuing",
    "There is no Ready condition, or it is False with the reason `InProgress` or `Pending`.",
    "The certificate is being issued."};
constexpr Reason kNotReady{Health::kDegraded, "NotReady", "Ready is False for another reason.",
                           "The certificate is not ready: {detail}.",
                           "Read the Ready condition's message. For an uploaded certificate check "
                           "its Secret, and otherwise cert-manager's Certificate and the issuer."};
constexpr Reason kReadyUnknown{
    Health::kUnknown, "ReadyUnknown", "Ready is neither True nor False.",
    "Kalm does not know whether the certificate is ready.",
    "Look at cert-manager's Certificate, and check that cert-manager is running."};

void Collect(const Field& cert, Report& report) {
  const Field spec = cert["spec"], status = cert["status"];
  const auto condition = FindCondition(cert, "Ready", report);
  const std::string_view ready = condition ? Name(condition->status) : "";
  const auto expiry = KnownTime(status["expireTimestamp"]);

  report.Set(kInfo, 1,
             {{"issuer", spec["httpsCertIssuer"].TextOr()},
              {"self_managed", TrueOrFalse(spec["isSelfManaged"].AsBool().value_or(false))}});
  report.Set(kExpiry, expiry);
  if (ready == "True" || ready == "False") report.Set(kReadyGauge, ready == "True");
  if (expiry) report.Set(kTrusted, status["isSignedByTrustedCA"].AsBool());

  // An uploaded certificate is Ready for as long as its Secret exists.
  if (expiry) report.After(*expiry, kExpired, {.moment = expiry});
  if (ready == "True") {
    return expiry ? report.Is(kReady, {FormatTime(*expiry)}) : report.Is(kUnreadable);
  }
  if (!condition) return report.Is(kIssuing);
  if (ready != "False") return report.Is(kReadyUnknown);
  const auto why = condition->reason.empty() ? "no reason given" : condition->reason;
  if (why == "InProgress" || why == "Pending") return report.Is(kIssuing);
  report.Is(kNotReady, Word(why));
}

void Relate(const Field& cert, Notes& notes, Report& /*report*/) {
  if (cert["spec"]["isSelfManaged"].AsBool() == true) return;
  notes.DependsOn({kGroup, "HttpsCertIssuer", cert["spec"]["httpsCertIssuer"].TextOr()});
}

}  // namespace https_cert

Kind HttpsCert() {
  using namespace https_cert;
  return {.selector = Resource{kGroup, "HttpsCert", "httpscerts", kClusterScoped},
          .collectors = {{.families = Families::Of(kInfo, kExpiry, kReadyGauge, kTrusted),
                          .reasons = {&kExpired, &kUnreadable, &kReady, &kIssuing, &kNotReady,
                                      &kReadyUnknown},
                          .collect = Collect}},
          .relate = Relate};
}

}  // namespace vitals::kalm
