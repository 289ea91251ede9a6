#pragma once

#include "exporter/judge/journal.h"
#include "exporter/serve/health_query.h"
#include "exporter/serve/http.h"

namespace vitals {

// Visits every change that is kept, newest first.
using HistoryReader = std::function<Result<>(const ChangeVisitor&)>;

// The parameters of /api/v1/history, which are also `history`'s filters.
struct HistoryQuery {
  static Result<HistoryQuery> Parse(std::map<std::string, std::string> parameters, WallTime now);

  // Also a time of blindness that may hide changes of what is asked for.
  bool Selects(const Change& change) const;

  HealthQuery filters;
  WallTime since = WallTime::min();
  WallTime now;
};

// The body of /api/v1/history, and of `history -o json`.
Result<http::BodyStream> HistoryJson(const HistoryReader& read, const HistoryQuery& query);

}  // namespace vitals
