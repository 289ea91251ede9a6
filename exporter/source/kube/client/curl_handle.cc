#include "exporter/source/kube/client/curl_handle.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <algorithm>
#include <cstring>

namespace vitals::kube {
namespace {

// The answer is cached, because curl_version_info() writes to a buffer that all threads share.
bool HasBundleOfRoots() {
  static const bool kHas = curl_version_info(CURLVERSION_NOW)->cainfo != nullptr;
  return kHas;
}

}  // namespace

Roots ParseRoots(const std::string& pem) {
  if (pem.empty()) return nullptr;
  Roots roots(X509_STORE_new(), X509_STORE_free);
  // An intermediate certificate may be the authority, as for kubectl.
  X509_STORE_set_flags(roots.get(), X509_V_FLAG_PARTIAL_CHAIN);
  const Handle<BIO, BIO_free> text(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
  const auto no_passphrase = [](char*, int, int, void*) { return -1; };
  while (const Handle<X509, X509_free> certificate{
      PEM_read_bio_X509_AUX(text.get(), nullptr, no_passphrase, nullptr)}) {
    X509_STORE_add_cert(roots.get(), certificate.get());
  }
  ERR_clear_error();
  return roots;
}

CurlHandle::CurlHandle(const Route& route, Credentials::Current identity, Roots roots,
                       const std::string& path)
    : route_(route),
      identity_(std::move(identity)),
      roots_(std::move(roots)),
      easy_(curl_easy_init()) {
  Set(CURLOPT_ERRORBUFFER, detail_.data());
  Set(CURLOPT_NOSIGNAL, 1L);
  // Otherwise abandoning a request would wait for a DNS lookup that hangs.
  Set(CURLOPT_QUICK_EXIT, 1L);
  // libcurl goes on reusing an HTTP/2 connection that has silently died.
  Set(CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
  Set(CURLOPT_URL, (route_.base_url + path).c_str());
  if (!route_.real_host.empty()) {
    connect_to_.reset(curl_slist_append(nullptr, ("::" + route_.real_host).c_str()));
    Set(CURLOPT_CONNECT_TO, connect_to_.get());
  }
  // The proxy options are always set, or libcurl would read the environment by its own rules.
  Set(CURLOPT_PROXY, route_.proxy.c_str());
  Set(CURLOPT_NOPROXY, "");
  Set(CURLOPT_PROXYPORT, long{route_.proxy_port});
  Set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);

  Set(CURLOPT_SSLVERSION, long{CURL_SSLVERSION_TLSv1_2});
  SetPem(CURLOPT_SSLCERT_BLOB, identity_->certificate);
  SetPem(CURLOPT_SSLKEY_BLOB, identity_->key);
  SetTrust();
}

void CurlHandle::SetPem(CURLoption option, const std::string& pem) {
  if (pem.empty()) return;
  curl_blob blob{const_cast<char*>(pem.data()), pem.size(), CURL_BLOB_NOCOPY};
  Set(option, &blob);
}

void CurlHandle::SetTrust() {
  const char* const none = nullptr;
  if (!identity_->authority.empty()) {
    // OnTlsContext() cannot be used with an HTTPS proxy, since it cannot tell the two handshakes
    // apart.
    if (route_.tls_proxy()) {
      SetPem(CURLOPT_CAINFO_BLOB, identity_->authority);
      SetPem(CURLOPT_PROXY_CAINFO_BLOB, identity_->authority);
    }
    // Otherwise the system's CAs would be trusted too.
    Set(CURLOPT_CAINFO, none);
    Set(CURLOPT_CAPATH, none);
  } else {
    if (!route_.roots_file.empty()) {
      Set(CURLOPT_CAINFO, route_.roots_file.c_str());
      Set(CURLOPT_PROXY_CAINFO, route_.roots_file.c_str());
    }
    if (!route_.roots_folder.empty()) {
      Set(CURLOPT_CAPATH, route_.roots_folder.c_str());
      Set(CURLOPT_PROXY_CAPATH, route_.roots_folder.c_str());
    } else if (HasBundleOfRoots()) {
      // With a bundle alone, connections share one parsed copy of it.
      Set(CURLOPT_CAPATH, none);
    }
  }
  if (!route_.tls_proxy()) {
    Set(CURLOPT_SSL_CTX_FUNCTION, OnTlsContext);
    Set(CURLOPT_SSL_CTX_DATA, this);
  }
  if (route_.insecure) {
    for (const CURLoption check : {CURLOPT_SSL_VERIFYPEER, CURLOPT_SSL_VERIFYHOST,
                                   CURLOPT_PROXY_SSL_VERIFYPEER, CURLOPT_PROXY_SSL_VERIFYHOST}) {
      Set(check, 0L);
    }
  }
}

void CurlHandle::OfferHttp2() {
  offers_http2_ = true;
  Set(CURLOPT_SSL_ENABLE_ALPN, 0L);
}

CURLcode CurlHandle::OnTlsContext(CURL*, void* context, void* self) {
  const auto& handle = *static_cast<const CurlHandle*>(self);
  auto* tls = static_cast<SSL_CTX*>(context);
  if (handle.roots_ && SSL_CTX_set1_verify_cert_store(tls, handle.roots_.get()) != 1) {
    return CURLE_SSL_CACERT_BADFILE;
  }
  constexpr std::string_view kProtocols = "\2h2\10http/1.1";  // each after its length
  if (handle.offers_http2_) {
    SSL_CTX_set_alpn_protos(tls, reinterpret_cast<const uint8_t*>(kProtocols.data()),
                            kProtocols.size());
  }
  return CURLE_OK;
}

Response CurlHandle::Explain(CURLcode code) const {
  // The last two mean that the peer closed during the TLS or SOCKS handshake, or that the handshake
  // cannot work. A repeated request tells which.
  constexpr std::array kCuts = {CURLE_PARTIAL_FILE, CURLE_GOT_NOTHING,       CURLE_RECV_ERROR,
                                CURLE_SEND_ERROR,   CURLE_SSL_CONNECT_ERROR, CURLE_PROXY};
  return {.error = Describe(code), .cut = std::ranges::count(kCuts, code) > 0};
}

std::string CurlHandle::Describe(CURLcode code) const {
  const std::string peer = route_.Peer();
  const std::string detail = detail_[0] ? detail_.data() : curl_easy_strerror(code);
  switch (code) {
    case CURLE_COULDNT_CONNECT: {
      // libcurl's own message includes the time taken, so each attempt would look like a new
      // failure.
      long error = 0;
      curl_easy_getinfo(easy(), CURLINFO_OS_ERRNO, &error);
      return Cat("cannot connect to ", peer, ": ",
                 error ? std::strerror(static_cast<int>(error)) : curl_easy_strerror(code));
    }
    case CURLE_PEER_FAILED_VERIFICATION:
      return Cat("cannot verify the certificate of ", peer, ": ", detail,
                 "; check certificate-authority and tls-server-name");
    case CURLE_PARTIAL_FILE:
    case CURLE_GOT_NOTHING:
      return Cat("the connection to ", peer, " closed before the answer was complete");
    default:
      const bool wants_certificate = detail.find("certificate required") != std::string::npos ||
                                     detail.find("bad certificate") != std::string::npos;
      return Cat("the request to ", peer, " failed: ", detail,
                 wants_certificate ? "; check client-certificate" : "");
  }
}

}  // namespace vitals::kube
