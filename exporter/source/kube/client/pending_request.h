#pragma once

#include <string_view>

#include "exporter/source/kube/client/credentials.h"
#include "exporter/source/kube/transport.h"

namespace vitals::kube {

// A request as the caller sees it, which may take several attempts, in either version of HTTP.
struct PendingRequest {
  // Requires an identity. The names are as HTTP/1.1 spells them.
  Pairs Headers() const;
  // Call it when the response's headers have arrived.
  void OnStatus(int status);
  // Returns false when no more of the body is wanted, so that an endless error body is not read.
  bool OnBody(std::string_view piece);
  void OnBroken(const Response& cause) {
    response.error = cause.error;
    response.cut = cause.cut;
  }

  Request request;
  Handlers handlers;
  Credentials::Current identity;  // this and `response` belong to the current attempt
  Response response;
  bool renewed = false;  // it has been sent again after a 401
  bool resent = false;   // it has been sent again after a refusal that is allowed only once
  bool held = false;     // it is waiting for the exec plugin
  bool paused = false;   // by the caller
  bool over = false;     // done or abandoned: no handler is called again
};

}  // namespace vitals::kube
