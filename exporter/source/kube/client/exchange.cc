#include "exporter/source/kube/client/exchange.h"

namespace vitals::kube {
namespace {

constexpr long kReceiveBytes = 256 << 10;
// This is shorter than a request's timeout. So by the time a request finds its connection dead, the
// idle connections that died with it have left the pool.
constexpr long kLongestIdleSeconds = 4;

}  // namespace

Pool MakePool() {
  Pool pool(curl_share_init(), curl_share_cleanup);
  curl_share_setopt(pool.get(), CURLSHOPT_SHARE, CURL_LOCK_DATA_CONNECT);
  curl_share_setopt(pool.get(), CURLSHOPT_SHARE, CURL_LOCK_DATA_DNS);
  return pool;
}

Exchange::Exchange(PendingRequest& pending, const Route& route, Roots roots, Pool pool,
                   bool& midway)
    : pending_(pending),
      pool_(std::move(pool)),
      midway_(midway),
      handle_(route, pending.identity, std::move(roots), pending.request.path) {
  const Request& request = pending_.request;
  handle_.Set(CURLOPT_PRIVATE, &pending_);
  handle_.Set(CURLOPT_SHARE, pool_.get());
  handle_.Set(CURLOPT_MAXAGE_CONN, kLongestIdleSeconds);
  // Over TLS a read gives one record at most, which the default buffer holds.
  if (!route.tls && !request.watch) handle_.Set(CURLOPT_BUFFERSIZE, kReceiveBytes);
  if (route.compress) handle_.Set(CURLOPT_ACCEPT_ENCODING, "gzip");
  if (!request.body.empty()) handle_.Set(CURLOPT_POSTFIELDS, request.body.c_str());
  handle_.Set(CURLOPT_HEADERFUNCTION, OnHeader);
  handle_.Set(CURLOPT_HEADERDATA, this);
  handle_.Set(CURLOPT_WRITEFUNCTION, OnBody);
  handle_.Set(CURLOPT_WRITEDATA, this);

  Pairs headers = pending_.Headers();
  if (!route.real_host.empty()) headers.emplace_back("Host", route.real_host);
  for (const auto& [name, value] : headers) {
    headers_.reset(curl_slist_append(headers_.release(), Cat(name, ": ", value).c_str()));
  }
  handle_.Set(CURLOPT_HTTPHEADER, headers_.get());
}

size_t Exchange::OnHeader(char* line, size_t, size_t size, void* self) {
  auto& exchange = *static_cast<Exchange*>(self);
  PendingRequest& pending = exchange.pending_;
  if (pending.over) return 0;
  const bool last = size > 0 && (line[0] == '\r' || line[0] == '\n');
  if (last && pending.response.status < 200) {
    long status = 0;
    curl_easy_getinfo(exchange.easy(), CURLINFO_RESPONSE_CODE, &status);
    pending.OnStatus(static_cast<int>(status));
  }
  return size;
}

size_t Exchange::OnBody(char* data, size_t, size_t size, void* self) {
  auto& exchange = *static_cast<Exchange*>(self);
  if (!exchange.pending_.request.watch) exchange.midway_ = true;
  exchange.had_enough_ = !exchange.pending_.OnBody({data, size});
  return exchange.had_enough_ ? 0 : size;
}

void Exchange::Finish(CURLcode code) {
  Response& response = pending_.response;
  if (code != CURLE_OK && !had_enough_) pending_.OnBroken(handle_.Explain(code));
  curl_header* etag = nullptr;
  if (curl_easy_header(easy(), "ETag", 0, CURLH_HEADER, -1, &etag) == CURLHE_OK) {
    response.etag = etag->value;
  }
  const char* location = nullptr;
  curl_easy_getinfo(easy(), CURLINFO_REDIRECT_URL, &location);
  if (location != nullptr) response.location = UrlWithoutSecrets(location);
  curl_off_t retry_after = 0;
  curl_easy_getinfo(easy(), CURLINFO_RETRY_AFTER, &retry_after);
  if (retry_after > 0) response.retry_after = static_cast<Duration>(retry_after);
}

}  // namespace vitals::kube
