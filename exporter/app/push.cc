#include "exporter/app/push.h"

#include <curl/curl.h>
#include <prometheus/gateway.h>

#include <chrono>
#include <future>
#include <thread>

namespace vitals {
namespace {

constexpr auto kPatience = std::chrono::seconds(60);

int Put(std::string url, const std::shared_ptr<CollectableSnapshot>& series) {
  constexpr std::string_view kJobPath = "/metrics/job/";
  std::string job = "kube-vitals";
  if (const size_t at = url.find(kJobPath); at != std::string::npos) {
    job = url.substr(at + kJobPath.size());
    url.resize(at);
  }
  while (url.ends_with('/')) url.pop_back();

  // The library joins a "host" and a "port" with a colon, so any colon will do to divide them.
  const size_t colon = url.find(':');
  prometheus::Gateway gateway(url.substr(0, colon), url.substr(colon + 1), job);
  gateway.RegisterCollectable(series);
  // Despite its name this is the PUT, after which deleted objects are gone from the group.
  return gateway.PushAdd();
}

}  // namespace

Result<> Push(const std::string& url, const Snapshot& snapshot, const ScrapeOptions& options) {
  // The library has no timeout, and its own futures wait in their destructors.
  std::packaged_task<int()> task([url, series = std::make_shared<CollectableSnapshot>(
                                           snapshot, options)] { return Put(url, series); });
  auto answer = task.get_future();
  std::thread pusher(std::move(task));
  if (answer.wait_for(kPatience) != std::future_status::ready) {
    pusher.detach();
    return Fail("cannot push: the Pushgateway did not answer in ", kPatience.count(), "s");
  }
  pusher.join();
  const int status = answer.get();
  if (status < 0) return Fail("cannot push: ", curl_easy_strerror(static_cast<CURLcode>(-status)));
  if (status / 100 != 2) return Fail("cannot push: the Pushgateway answered HTTP ", status);
  return {};
}

}  // namespace vitals
