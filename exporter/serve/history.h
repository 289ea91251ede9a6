#pragma once

#include "exporter/serve/http.h"
#include "exporter/serve/parameters.h"
#include "exporter/state/reader.h"

namespace vitals {

using OpenHistory = std::function<Result<state::Reader>()>;

// The parameters of /api/v1/history or /api/v1/incidents, which are also their commands' filters.
struct HistoryQuery {
  enum class List { kChanges, kIncidents };
  static Result<HistoryQuery> Parse(List list, const Parameters& parameters, WallTime now);

  List list;
  WallTime now;
  state::Filter filter;

  // These page the objects that each incident affected, and add their details.
  size_t affected_offset = 0;
  size_t affected_limit = 100;
  bool details = false;
};

// The body of either route, and of its command's `-o json`. The rows are read as it is sent.
Result<http::BodyStream> HistoryJson(const OpenHistory& open, const HistoryQuery& query);

}  // namespace vitals
