#pragma once

#include <functional>
#include <optional>

#include "base/result.h"
#include "config/config.h"
#include "exporter/serve/http.h"

namespace vitals {

// Returns the refusal to send, or nothing if the request may pass. It is thread-safe.
using Guard = std::function<std::optional<http::Response>(const http::Request&)>;

// Reads a file that holds one bearer token. The error never quotes the file's contents.
Result<std::string> ReadToken(const std::string& path);

// With no authentication configured, the guard lets everything pass.
Result<Guard> MakeGuard(const AuthConfig& auth, const ClusterConfig& cluster);

}  // namespace vitals
