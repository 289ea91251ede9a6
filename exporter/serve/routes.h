#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <vector>

#include "base/mutex.h"
#include "exporter/series/scrape.h"
#include "exporter/serve/auth/guard.h"
#include "exporter/serve/history.h"
#include "exporter/serve/http.h"
#include "exporter/serve/kubectl.h"
#include "exporter/store/store.h"

namespace vitals {

// What the daemon answers. Safe from any thread.
class Routes {
 public:
  Routes(Store& store, OpenHistory history, Guard guard, ScrapeOptions options)
      : store_(store),
        history_(std::move(history)),
        guard_(std::move(guard)),
        options_(std::move(options)) {}

  // Call it once the sources are in the store, and after each reload. Until then, /readyz fails.
  void Open(ScrapeOptions options, const std::vector<ClusterConfig>& clusters);

  http::Response Answer(const http::Request& request);
  // For kube-state-metrics' second port: the probes, and the exporter's own metrics alone.
  http::Response AnswerTelemetry(const http::Request& request);

 private:
  ScrapeOptions Options() const;
  Contexts ClusterContexts() const;
  bool Ready();
  std::optional<http::Response> ProbeOrRefusal(const http::Request& request);
  http::Response Metrics(const http::Request& request);
  http::Response Verdicts(const http::Request& request) const;
  http::Response Why(const http::Request& request) const;
  http::Response Summary(const http::Request& request) const;
  http::Response History(HistoryQuery::List list, const http::Request& request) const;

  Store& store_;
  const OpenHistory history_;
  const Guard guard_;
  mutable Mutex mutex_;
  ScrapeOptions options_ ABSL_GUARDED_BY(mutex_);
  Contexts contexts_ ABSL_GUARDED_BY(mutex_);
  std::atomic<bool> open_ = false;
  std::atomic<bool> ready_ = false;
};

}  // namespace vitals
