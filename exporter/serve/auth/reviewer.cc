#include "exporter/serve/auth/reviewer.h"

#include <openssl/sha.h>

#include <algorithm>

#include "base/json_object.h"
#include "base/log.h"
#include "collectors/api/field.h"

namespace vitals {
namespace {

constexpr Duration kAllowedFor = kMinute;
constexpr Duration kRefusedFor = 10s;
constexpr size_t kCacheSize = 1024;
constexpr Duration kDeadline = 5s;
constexpr Duration kTick = 0.1s;

struct Api {
  const char* group;
  const char* kind;
  const char* plural;
};
constexpr Api kTokenReview{"authentication.k8s.io", "TokenReview", "tokenreviews"};
constexpr Api kAccessReview{"authorization.k8s.io", "SubjectAccessReview", "subjectaccessreviews"};

// Returns the review's status. The server's words are never passed on: they may quote the token.
Result<Field> Create(kube::Transport& transport, const Api& api, const JsonObject& spec,
                     const Reviewer::Abandoned& give_up, Document& document) {
  JsonObject request;
  request.Text("apiVersion", Cat(api.group, "/v1"))
      .Text("kind", api.kind)
      .Raw("spec", spec.Close());
  std::string body;
  std::optional<kube::Response> response;
  const auto transfer = transport.Start(
      {.path = Cat("/apis/", api.group, "/v1/", api.plural), .body = request.Close()},
      {.data = [&](std::string_view part) { body += part; },
       .done = [&](const kube::Response& ended) { response = ended; }});
  while (!response && !give_up()) transport.Poll(kTick);

  if (!response) return Fail(transport.Server(), " did not answer a ", api.kind, " in time");
  if (!response->error.empty()) return Fail(response->error);
  if (response->status == 403) {
    return Fail("kube-vitals needs the right to create ", api.plural, ".", api.group);
  }
  if (response->status != 200 && response->status != 201) {
    return Fail(transport.Server(), " answered a ", api.kind, " with HTTP ", response->status,
                response->location.empty() ? "" : ", a redirect to ", response->location);
  }
  const auto review = document.Parse(body);
  if (!review || (*review)["status"].type() != Field::Type::kMap) {
    return Fail(transport.Server(), " answered with something other than a ", api.kind);
  }
  return (*review)["status"];
}

std::string JsonTexts(const Field& list) {
  Strings texts;
  for (const Field& item : list.Items()) texts.emplace_back(item.TextOr());
  return JsonStrings(std::move(texts));
}

// Every route needs the right to get /metrics. Asking about the route's own path would open
// /api/v1/health to everyone, since Kubernetes lets each authenticated user get /api/* for
// discovery.
JsonObject MayGetMetrics(const Field& user) {
  JsonObject extra;
  for (const auto& [key, values] : user["extra"].Members()) extra.Raw(key, JsonTexts(values));
  JsonObject spec;
  spec.Text("user", user["username"].TextOr()).Text("uid", user["uid"].TextOr());
  spec.Raw("groups", JsonTexts(user["groups"])).Raw("extra", extra.Close());
  return spec.Raw("nonResourceAttributes", R"({"path":"/metrics","verb":"get"})");
}

Result<Admission> Ask(kube::Transport& transport, const std::string& token,
                      const Reviewer::Abandoned& give_up) {
  Document document;
  const auto who =
      Create(transport, kTokenReview, JsonObject().Text("token", token), give_up, document);
  if (!who) return Fail(who.error());
  if (!(*who)["authenticated"].AsBool().value_or(false)) return Admission::kUnknownToken;
  const auto may =
      Create(transport, kAccessReview, MayGetMetrics((*who)["user"]), give_up, document);
  if (!may) return Fail(may.error());
  return (*may)["allowed"].AsBool().value_or(false) ? Admission::kAllowed : Admission::kForbidden;
}

}  // namespace

std::string Digest(std::string_view secret) {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  SHA256(reinterpret_cast<const unsigned char*>(secret.data()), secret.size(),
         reinterpret_cast<unsigned char*>(digest.data()));
  return digest;
}

Reviewer::Reviewer(Transports transports, SteadyClock clock)
    : clock_(std::move(clock)), idle_(std::move(transports)) {}

Admission Reviewer::Review(const std::string& token, const Abandoned& abandoned) {
  const std::string digest = Digest(token);
  const SteadyTime deadline = clock_() + kDeadline;
  const Abandoned give_up = [&] { return clock_() > deadline || abandoned(); };

  MutexLock lock(mutex_);
  while (true) {
    if (const auto known = Recall(digest)) return *known;
    if (give_up()) return Admission::kCannotAsk;
    if (!idle_.empty()) break;
    changed_.wait_for(mutex_, kTick);
  }
  auto transport = std::move(idle_.back());
  idle_.pop_back();
  lock.Unlock();
  const auto admission = Ask(*transport, token, give_up);
  lock.Lock();
  idle_.push_back(std::move(transport));
  changed_.notify_all();

  if (admission) {
    if (!std::exchange(complaint_, "").empty()) log::Info("tokens can be checked again");
    Remember(digest, *admission);
    return *admission;
  }
  if (!abandoned() && std::exchange(complaint_, admission.error()) != admission.error()) {
    log::Warn(Cat("refusing requests, because their tokens cannot be checked: ", complaint_));
  }
  return Admission::kCannotAsk;
}

std::optional<Admission> Reviewer::Recall(const std::string& digest) const {
  for (const Cache* cache : {&allowed_, &refused_}) {
    const auto found = cache->find(digest);
    if (found != cache->end() && clock_() < found->second.until) return found->second.admission;
  }
  return std::nullopt;
}

void Reviewer::Remember(const std::string& digest, Admission admission) {
  const bool allowed = admission == Admission::kAllowed;
  Cache& cache = allowed ? allowed_ : refused_;
  cache[digest] = {admission, clock_() + (allowed ? kAllowedFor : kRefusedFor)};
  if (cache.size() > kCacheSize) {
    cache.erase(
        std::ranges::min_element(cache, {}, [](auto& entry) { return entry.second.until; }));
  }
}

}  // namespace vitals
