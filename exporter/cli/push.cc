#include "exporter/cli/push.h"

#include "exporter/cli/http_client.h"
#include "exporter/serve/exposition.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals {
namespace {

// Unlike a POST, a PUT drops the series of deleted objects.
Result<> Put(const std::string& url, std::string body) {
  // "/metrics/job" has no final slash, so that it also matches "/metrics/job@base64/".
  const bool names_job = url.substr(0, url.find('?')).find("/metrics/job") != std::string::npos;
  const auto response = http_client::Send({.url = url,
                                           .path = names_job ? "" : "/metrics/job/kube-vitals",
                                           .headers = {Cat("Content-Type: ", kExpositionType)},
                                           .put = std::move(body),
                                           .url_flag = "--push"});
  if (!response) return Fail(response.error());
  if (response->status / 100 != 2) return Fail("the Pushgateway answered HTTP ", response->status);
  if (response->content_type.starts_with("text/html")) {
    return Fail("the answer is a web page, so this is no Pushgateway");
  }
  return {};
}

}  // namespace

Result<> Push(const std::string& url, const Snapshot& snapshot, const ScrapeOptions& options) {
  std::string body;
  for (Exposition exposition(snapshot, options); exposition.Next(body);) {
  }
  telemetry::NotePush();
  body += Serialize(telemetry::Collect());
  const auto put = Put(url, std::move(body));
  if (!put) return Fail("cannot push: ", put.error());
  return {};
}

Result<> PushBlindness(const std::string& url, const ScrapeOptions& options) {
  Snapshot blind{.now = WallNow()};
  blind.sources.push_back({{.subject = KindSelector::OfPattern("*"), .state = Freshness::kStale}});
  return Push(url, blind, options);
}

}  // namespace vitals
