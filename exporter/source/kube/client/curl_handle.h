#pragma once

#include <curl/curl.h>
#include <openssl/types.h>

#include <array>
#include <memory>
#include <string>

#include "base/handle.h"
#include "exporter/source/kube/client/credentials.h"
#include "exporter/source/kube/client/route.h"
#include "exporter/source/kube/transport.h"

namespace vitals::kube {

// A certificate-authority, parsed once for all connections. Null for the system's roots.
using Roots = std::shared_ptr<X509_STORE>;
Roots ParseRoots(const std::string& pem);

// A libcurl easy handle that is set up for one route and identity. It owns all that the handle
// points to.
class CurlHandle {
 public:
  CurlHandle(const Route& route, Credentials::Current identity, Roots roots,
             const std::string& path);
  CurlHandle(const CurlHandle&) = delete;
  CurlHandle& operator=(const CurlHandle&) = delete;

  template <typename Value>
  void Set(CURLoption option, Value value) {
    curl_easy_setopt(easy(), option, value);
  }
  // Makes the TLS handshake offer HTTP/2 without libcurl's knowledge. Requires Route::http2.
  void OfferHttp2();

  CURL* easy() const { return easy_.get(); }
  // Returns a response in which only `error` and `cut` are set.
  Response Explain(CURLcode code) const;

 private:
  std::string Describe(CURLcode code) const;
  void SetPem(CURLoption option, const std::string& pem);
  void SetTrust();
  static CURLcode OnTlsContext(CURL* easy, void* context, void* self);

  const Route& route_;
  const Credentials::Current identity_;
  const Roots roots_;
  bool offers_http2_ = false;
  Handle<curl_slist, curl_slist_free_all> connect_to_;
  std::array<char, CURL_ERROR_SIZE> detail_{};
  Handle<CURL, curl_easy_cleanup> easy_;  // declared last, so that it is destroyed first
};

}  // namespace vitals::kube
