#pragma once

#include <gnutls/gnutls.h>

#include <memory>
#include <string>

#include "base/result.h"
#include "base/time.h"
#include "config/config.h"

namespace vitals::http {

// The server's certificate and key, which are read again as their files change. It is not
// thread-safe.
class Certificate {
 public:
  using Loaded = std::shared_ptr<gnutls_certificate_credentials_st>;

  static Result<Certificate> Load(const TlsConfig& files);

  // Returns the last certificate that could be read and that matched its key.
  Loaded Current();

 private:
  Result<> Read();

  TlsConfig files_;
  std::string pem_;  // of `loaded_`
  Loaded loaded_;
  SteadyTime read_at_;
  std::string complaint_;
};

}  // namespace vitals::http
