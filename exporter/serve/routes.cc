#include "exporter/serve/routes.h"

#include <algorithm>

#include "base/json_object.h"
#include "exporter/serve/exposition.h"
#include "exporter/serve/health_json.h"
#include "exporter/serve/health_summary.h"
#include "exporter/serve/status_page.h"
#include "exporter/serve/why.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals {
namespace {

constexpr size_t kPanelRows = 10;
constexpr size_t kMostPanelRows = 10'000;

http::Response NotReady() {
  return {.status = 503, .body = "not ready: the first lists are still running\n"};
}

http::Response JsonAnswer(http::Response response) {
  response.content_type = "application/json";
  response.headers["Cache-Control"] = "no-store";
  return response;
}

http::Response JsonError(int status, const std::string& error) {
  return JsonAnswer({.status = status, .body = JsonObject().Text("error", error).Close() + "\n"});
}

// Applies kube-state-metrics' parameters `resources` and `exclude_resources`. They drop only
// objects. Every kind's freshness is still served, so that a filter cannot hide an unreadable kind.
Result<> KeepAskedResources(const http::Request& request, Snapshot& snapshot) {
  const auto names = [&](const char* parameter) {
    const auto given = request.query.find(parameter);
    return given == request.query.end() ? Strings() : Split(given->second, ',');
  };
  const Strings asked = names("resources");
  const Strings excluded = names("exclude_resources");
  if (asked.empty() && request.query.contains("resources")) return Fail("resources: it is empty");
  for (const std::string& name : asked) {
    const auto named = [&](const auto& source) { return source.IsNamed(Lower(name)); };
    if (std::ranges::none_of(snapshot.sources, named)) {
      return Fail("resources: ", JsonString(name),
                  " is not the PLURAL or PLURAL.GROUP of a kind that kube-vitals reads");
    }
  }
  for (Snapshot::Source& source : snapshot.sources) {
    const auto named = [&](const std::string& name) { return source.IsNamed(Lower(name)); };
    const bool kept = asked.empty() || std::ranges::any_of(asked, named);
    if (!kept || std::ranges::any_of(excluded, named)) source.parts.clear();
  }
  return {};
}

}  // namespace

void Routes::Open(ScrapeOptions options, const std::vector<ClusterConfig>& clusters) {
  const MutexLock lock(mutex_);
  options_ = std::move(options);
  contexts_ = ContextsOf(clusters, /*with_kubeconfig=*/false);
  open_ = true;
}

ScrapeOptions Routes::Options() const {
  const MutexLock lock(mutex_);
  return options_;
}

Contexts Routes::ClusterContexts() const {
  const MutexLock lock(mutex_);
  return contexts_;
}

bool Routes::Ready() {
  // Readiness waits for each kind's first list. A list that seems to hang gets a message, and is
  // then no longer waited for.
  const auto awaited = [](const Snapshot::Source& source) {
    return source.state == Freshness::kSyncing && source.message.empty();
  };
  if (!ready_ && open_ && std::ranges::none_of(store_.Read().sources, awaited)) ready_ = true;
  return ready_;
}

std::optional<http::Response> Routes::ProbeOrRefusal(const http::Request& request) {
  const http::Response ok{.body = "ok\n"};
  if (request.path == "/healthz" || request.path == "/livez") return ok;
  if (request.path == "/readyz") return Ready() ? ok : NotReady();
  auto refusal = guard_(request);
  // A browser answers a Basic challenge with a login dialog, which would leave the page's request
  // hanging.
  if (refusal && refusal->status == 401 && request.from_script) {
    refusal->headers["WWW-Authenticate"] = R"(Bearer realm="kube-vitals")";
  }
  return refusal;
}

http::Response Routes::Answer(const http::Request& request) {
  if (auto answer = ProbeOrRefusal(request)) return std::move(*answer);
  if (request.path == "/metrics") return Metrics(request);
  if (request.path == "/api/v1/health") return Verdicts(request);
  if (request.path == "/api/v1/why") return Why(request);
  if (request.path == "/api/v1/summary") return Summary(request);
  if (request.path == "/api/v1/history") return History(HistoryQuery::List::kChanges, request);
  if (request.path == "/api/v1/incidents") return History(HistoryQuery::List::kIncidents, request);
  if (auto page = StatusPage(request.path)) return std::move(*page);
  return {.status = 404,
          .body =
              "not found; there are /, /metrics, /api/v1/health, /api/v1/history, "
              "/api/v1/incidents, /api/v1/summary, /api/v1/why, /healthz, /livez and /readyz\n"};
}

http::Response Routes::AnswerTelemetry(const http::Request& request) {
  if (auto answer = ProbeOrRefusal(request)) return std::move(*answer);
  if (request.path != "/metrics") return {.status = 404, .body = "not found; try /metrics\n"};
  return {.content_type = kExpositionType, .body = Serialize(telemetry::Collect())};
}

http::Response Routes::Metrics(const http::Request& request) {
  // A half-finished first list would look like deletions, and resolve their alerts.
  if (!Ready()) return NotReady();
  const SteadyTime started = SteadyNow();

  Snapshot snapshot = store_.Read();
  if (const auto narrowed = KeepAskedResources(request, snapshot); !narrowed) {
    return {.status = 400, .body = narrowed.error() + "\n"};
  }
  auto exposition = std::make_shared<Exposition>(std::move(snapshot), Options());
  return {.content_type = kExpositionType, .stream = [exposition, started](std::string& out) {
            if (exposition->Next(out)) return true;
            telemetry::ObserveScrape((SteadyNow() - started).count());
            out += Serialize(telemetry::Collect());
            return false;
          }};
}

http::Response Routes::Verdicts(const http::Request& request) const {
  auto query = HealthQuery::Parse(request.query);
  if (!query) return JsonError(400, query.error());
  auto report = std::make_shared<const HealthReport>(store_.Read(), std::move(*query));
  const ScrapeOptions options = Options();
  const bool failing = report->query.strict && report->state <= Health::kUnknown;
  return JsonAnswer({.status = failing ? 503 : 200,
                     .stream = HealthJson(std::move(report), {options.shard, options.total_shards},
                                          ClusterContexts())});
}

http::Response Routes::Why(const http::Request& request) const {
  auto query = ParseWhyQuery(request.query);
  if (!query) return JsonError(400, query.error());
  return JsonAnswer(
      {.body = WhyJson(HealthReport(store_.Read(), std::move(*query)), store_, ClusterContexts())});
}

http::Response Routes::Summary(const http::Request& request) const {
  ParameterReader in(request.query, {"cluster", "group", "kind", "namespace", "name", "q",
                                     "operator", "label", "cause", "limit"});
  auto query = in.Finish(HealthQuery::Read(in));
  if (!query) return JsonError(400, query.error());
  const size_t rows = request.query.contains("limit") ? query->limit : kPanelRows;
  if (rows == 0 || rows > kMostPanelRows) {
    return JsonError(400, Cat("limit must be from 1 to ", kMostPanelRows));
  }
  return JsonAnswer({.body = SummaryJson(HealthSelection(store_.Read(), std::move(*query)), rows)});
}

http::Response Routes::History(HistoryQuery::List list, const http::Request& request) const {
  auto query = HistoryQuery::Parse(list, request.query, store_.clocks().wall());
  if (!query) return JsonError(400, query.error());
  // Read() also makes the judges find the causes of recent changes, so that the history has them.
  query->filter.kinds = store_.Read().SpellOut(query->filter.kinds);
  auto json = HistoryJson(history_, *query);
  if (!json) return JsonError(503, json.error());
  return JsonAnswer({.stream = std::move(*json)});
}

}  // namespace vitals
