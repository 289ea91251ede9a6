#pragma once

#include <curl/curl.h>

#include <memory>

#include "exporter/source/kube/client/curl_handle.h"
#include "exporter/source/kube/client/pending_request.h"

namespace vitals::kube {

// Open connections and resolved names. Exchanges reuse only those of their own pool.
using Pool = std::shared_ptr<CURLSH>;
Pool MakePool();

// One attempt at a request, over HTTP/1.1.
class Exchange {
 public:
  // `midway` is set to true whenever a piece of the body arrives, unless the request is a watch.
  Exchange(PendingRequest& pending, const Route& route, Roots roots, Pool pool, bool& midway);

  CURL* easy() const { return handle_.easy(); }
  // Completes the request's response, once libcurl has ended the transfer.
  void Finish(CURLcode code);

 private:
  static size_t OnHeader(char* line, size_t one, size_t size, void* self);
  static size_t OnBody(char* data, size_t one, size_t size, void* self);

  PendingRequest& pending_;
  const Pool pool_;
  bool& midway_;
  Handle<curl_slist, curl_slist_free_all> headers_;
  bool had_enough_ = false;
  CurlHandle handle_;  // declared last, so that it is destroyed first
};

}  // namespace vitals::kube
