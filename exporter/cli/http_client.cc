#include "exporter/cli/http_client.h"

#include <curl/curl.h>

#include "base/environment.h"
#include "base/handle.h"
#include "base/limits.h"
#include "base/version.h"
#include "exporter/source/kube/transport.h"

namespace vitals::http_client {
namespace {

constexpr long kTimeoutSeconds = 60;

using Url = Handle<CURLU, curl_url_cleanup>;

Result<Url> UrlOf(const Request& request) {
  Url url(curl_url());
  char* given = nullptr;
  CURLUcode code = curl_url_set(url.get(), CURLUPART_URL, request.url.c_str(), 0);
  if (code == CURLUE_OK) code = curl_url_get(url.get(), CURLUPART_PATH, &given, 0);
  if (code != CURLUE_OK) return Fail("the URL is not valid: ", curl_url_strerror(code));
  std::string path = Handle<char, curl_free>(given).get();
  while (path.ends_with('/')) path.pop_back();
  curl_url_set(url.get(), CURLUPART_PATH, Cat(path, request.path).c_str(), 0);
  for (const auto& [name, value] : request.query) {
    curl_url_set(url.get(), CURLUPART_QUERY, Cat(name, "=", value).c_str(),
                 CURLU_APPENDQUERY | CURLU_URLENCODE);
  }
  return url;
}

size_t Keep(char* data, size_t, size_t size, void* target) {
  auto& body = *static_cast<std::string*>(target);
  if (body.size() + size > limits::kHeldBytes) return 0;
  body.append(data, size);
  return size;
}

std::string Explain(CURLcode code, const Request& request) {
  if (code == CURLE_WRITE_ERROR) {
    return Cat("the answer is larger than ", limits::kHeldBytes >> 20, " MiB");
  }
  if (code != CURLE_PEER_FAILED_VERIFICATION) return curl_easy_strerror(code);
  return Cat(curl_easy_strerror(code), "; name a private CA in ", request.ca_setting);
}

}  // namespace

Result<Response> Send(const Request& request) {
  const auto url = UrlOf(request);
  if (!url) return Fail(url.error());
  Handle<curl_slist, curl_slist_free_all> headers;
  for (const std::string& header : request.headers) {
    headers.reset(curl_slist_append(headers.release(), header.c_str()));
  }
  const Handle<CURL, curl_easy_cleanup> easy(curl_easy_init());
  const auto set = [&](CURLoption option, auto value) {
    curl_easy_setopt(easy.get(), option, value);
  };
  Response response;
  set(CURLOPT_CURLU, url->get());
  if (request.put) {
    set(CURLOPT_CUSTOMREQUEST, "PUT");
    set(CURLOPT_POSTFIELDS, request.put->data());
    set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.put->size()));
  }
  set(CURLOPT_HTTPHEADER, headers.get());
  set(CURLOPT_USERAGENT, Cat("kube-vitals/", Version()).c_str());
  set(CURLOPT_ACCEPT_ENCODING, "gzip");
  set(CURLOPT_WRITEFUNCTION, Keep);
  set(CURLOPT_WRITEDATA, &response.body);
  set(CURLOPT_TIMEOUT, kTimeoutSeconds);
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_QUICK_EXIT, 1L);  // else the timeout waits for a hung DNS lookup
  for (const auto& [option, variable] :
       {std::pair(CURLOPT_CAINFO, "SSL_CERT_FILE"), std::pair(CURLOPT_CAPATH, "SSL_CERT_DIR")}) {
    if (const auto path = EnvironmentVariable(variable); !path.empty()) set(option, path.c_str());
  }
  if (!request.ca_file.empty()) set(CURLOPT_CAINFO, request.ca_file.c_str());

  const CURLcode code = curl_easy_perform(easy.get());
  if (code != CURLE_OK) return Fail(Explain(code, request));
  const char* location = nullptr;
  const char* type = nullptr;
  curl_easy_getinfo(easy.get(), CURLINFO_RESPONSE_CODE, &response.status);
  curl_easy_getinfo(easy.get(), CURLINFO_REDIRECT_URL, &location);
  curl_easy_getinfo(easy.get(), CURLINFO_CONTENT_TYPE, &type);
  if (location != nullptr) {
    return Fail("HTTP ", response.status, ", a redirect to ", kube::UrlWithoutSecrets(location),
                "; give ", request.url_flag, " the server's own address");
  }
  if (type != nullptr) response.content_type = Lower(type);
  return response;
}

}  // namespace vitals::http_client
