#pragma once

#include "exporter/serve/http.h"
#include "exporter/state/reader.h"

namespace vitals {

using OpenHistory = std::function<Result<state::Reader>()>;

// The parameters of /api/v1/history, which are also `history`'s filters.
struct HistoryQuery {
  static Result<HistoryQuery> Parse(std::map<std::string, std::string> parameters, WallTime now);

  state::Filter filter;
  bool varied = false;
  WallTime now;
};

// The body of /api/v1/history, and of `history -o json`. The rows are read as it is sent.
Result<http::BodyStream> HistoryJson(const OpenHistory& open, const HistoryQuery& query);

}  // namespace vitals
