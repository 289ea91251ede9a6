#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/result.h"
#include "base/text.h"

// Sends one request to a URL that the user gave. Errors never quote the URL, which can hold a
// password.
namespace vitals::http_client {

struct Request {
  std::string url;
  std::string path;  // appended to the URL's own path
  std::map<std::string, std::string> query;
  Strings headers;
  std::optional<std::string> put;  // the body of a PUT; with none it is a GET
  std::string ca_file;             // in place of SSL_CERT_FILE or the system's
  // For errors: the flag that gave the URL, and how to name a private CA.
  std::string_view url_flag;
  std::string_view ca_setting = "SSL_CERT_FILE";
};

struct Response {
  long status = 0;
  std::string content_type;  // in lower case
  std::string body;
};

// A redirect is an error, so that credentials are never sent to another server.
Result<Response> Send(const Request& request);

}  // namespace vitals::http_client
