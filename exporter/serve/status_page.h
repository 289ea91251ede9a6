#pragma once

#include "exporter/serve/http.h"

namespace vitals {

// The page at "/", whole. It reads /api/v1/health and nothing else.
http::Response StatusPage();

}  // namespace vitals
