#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace dns_record {

const Gauge kInfo{"dnsrecord_info", "Always 1. The record's domain and type.", {"domain", "type"}};
const Gauge kConfiguredGauge{"dnsrecord_configured",
                             "Whether Kalm found the record at the DNS provider."};

constexpr Reason kConfigured{Health::kHealthy, "Configured", "`isConfigured` is true.",
                             "The DNS provider has the record."};
constexpr Reason kNotConfigured{
    Health::kDegraded, "NotConfigured", "`isConfigured` is false.",
    "Kalm wrote the record, but the DNS provider does not have it.",
    "Read the log of Kalm's controller, and check its credentials for the DNS provider."};

void Collect(const Field& record, Report& report) {
  const Field spec = record["spec"];
  const auto configured = record["status"]["isConfigured"].AsBool();
  report.Set(kInfo, 1,
             {{"domain", spec["domain"].Verbatim().TextOr()}, {"type", spec["dnsType"].TextOr()}});
  report.Set(kConfiguredGauge, configured);

  if (!configured) return report.Is(kNoStatus);
  report.Is(*configured ? kConfigured : kNotConfigured);
}

}  // namespace dns_record

Kind DnsRecord() {
  using namespace dns_record;
  return {.selector = Resource{kGroup, "DNSRecord", "dnsrecords", kClusterScoped},
          .collectors = {{.families = Families::Of(kInfo, kConfiguredGauge),
                          .reasons = {&kNoStatus, &kConfigured, &kNotConfigured},
                          .collect = Collect}},
          .advice = {{"NoStatus",
                      "Kalm writes none without a DNS provider, for a zone that it does not know, "
                      "or if its first write fails."}}};
}

}  // namespace vitals::kalm
