#include "exporter/serve/history.h"

#include <absl/strings/numbers.h>

#include "base/json_object.h"
#include "exporter/serve/health_query.h"

namespace vitals {
namespace {

using Parameters = std::map<std::string, std::string>;

std::string TakeParameter(Parameters& parameters, const std::string& name) {
  const auto given = parameters.extract(name);
  return given ? given.mapped() : "";
}

Result<state::Filter> ParseFilter(Parameters parameters, WallTime now) {
  state::Filter filter;
  for (const auto& [name, time] : {std::pair("since", &filter.since), {"until", &filter.until}}) {
    const std::string given = TakeParameter(parameters, name);
    const auto ago = ParseDuration(given);
    const auto parsed = ago ? std::optional(now - *ago) : ParseTime(given);
    if (parsed) *time = *parsed;
    if (!parsed && !given.empty()) {
      return Fail(name, " must be a duration such as 12h, or an RFC 3339 time");
    }
  }
  if (filter.until < filter.since) return Fail("until must not be before since");

  const auto query = HealthQuery::Parse(parameters);
  if (!query) return Fail(query.error());
  size_t terms = query->search.size();
  for (const auto& [key, values] : query->labels) terms += values.size();
  if (terms > state::Filter::kMostTerms) {
    return Fail("q and label take at most ", state::Filter::kMostTerms, " values together");
  }
  for (size_t rank = 0; rank < kRanks; ++rank) {
    if (query->ranks[rank]) filter.states.emplace_back(RankName(rank));
  }
  if (filter.states.size() == kRanks) filter.states.clear();
  filter.clusters = query->clusters;
  filter.groups = query->groups;
  filter.kinds = query->kinds;
  filter.operators = query->operators;
  filter.namespaces = query->namespaces;
  filter.names = query->names;
  filter.labels = query->labels;
  filter.words = query->search;
  filter.offset = query->offset;
  filter.limit = query->limit;
  return filter;
}

void AddIdentity(const ObjectId& object, JsonObject& json) {
  if (!object.kind.cluster.empty()) json.Text("cluster", object.kind.cluster);
  json.Text("group", object.kind.group).Text("kind", object.kind.kind);
  json.Text("namespace", object.ns).Text("name", object.name);
}

std::string Json(const Change& change) {
  JsonObject json;
  json.Text("time", FormatTime(change.time));
  json.Raw("timeIsBound", change.time_is_bound ? "true" : "false");
  AddIdentity(change.object, json);
  json.Text("state", Name(change.state)).Text("reason", change.reason);
  json.Text("message", change.message);
  if (change.previous) json.Text("previousState", Name(*change.previous));
  if (!change.labels.empty()) json.Raw("labels", change.labels.view());
  return json.Close();
}

JsonObject HeadingOf(const state::Selection& found, const HistoryQuery& query) {
  JsonObject json;
  json.Text("now", FormatTime(query.now)).Raw("total", Cat(found.total));
  json.Raw("offset", Cat(query.filter.offset)).Raw("limit", Cat(query.filter.limit));
  if (found.complete_since) json.Text("completeSince", FormatTime(*found.complete_since));
  return json;
}

// Gives the JSON of the rows with these IDs.
using RowReader = std::function<Result<Strings>(std::span<const int64_t>)>;

// A fault in the first piece is an error. A later one leaves the JSON open, so that no client takes
// a part for the whole.
Result<http::BodyStream> StreamRows(std::string heading, std::vector<int64_t> ids, RowReader read) {
  static constexpr size_t kRowsAtOnce = 50;
  auto next = [ids = std::move(ids), read = std::move(read), done = size_t{0},
               separator = "\n"](std::string& out) mutable -> Result<bool> {
    for (const size_t full = out.size() + http::kPieceBytes; done < ids.size();) {
      if (out.size() >= full) return true;
      const size_t count = std::min(kRowsAtOnce, ids.size() - done);
      const auto rows = read(std::span(ids).subspan(done, count));
      if (!rows) return Fail(rows.error());
      for (const std::string& row : *rows) out.append(std::exchange(separator, ",\n")).append(row);
      done += count;
    }
    out += "]}\n";
    return false;
  };
  const Result<bool> more = next(heading);
  if (!more) return Fail(more.error());
  return
      [first = std::move(heading), next = std::move(next), more = *more](std::string& out) mutable {
        if (first.empty()) return next(out).value_or(false);
        out += std::exchange(first, "");
        return more;
      };
}

}  // namespace

Result<HistoryQuery> HistoryQuery::Parse(Parameters parameters, WallTime now) {
  const auto known = CheckParameters(
      parameters, {"cluster", "group", "kind", "namespace", "name", "q", "operator", "label",
                   "state", "since", "until", "offset", "limit", "varied"});
  if (!known) return Fail(known.error());
  HistoryQuery query{.varied = parameters.contains("varied"), .now = now};
  if (const std::string given = TakeParameter(parameters, "varied");
      !given.empty() && !absl::SimpleAtob(given, &query.varied)) {
    return Fail("varied must be true or false");
  }
  auto filter = ParseFilter(std::move(parameters), now);
  if (!filter) return Fail(filter.error());
  if (query.varied && filter->offset > 0) return Fail("varied takes no offset");
  query.filter = std::move(*filter);
  return query;
}

Result<http::BodyStream> HistoryJson(const OpenHistory& open, const HistoryQuery& query) {
  auto opened = open();
  if (!opened) return Fail(opened.error());
  const auto reader = std::make_shared<state::Reader>(std::move(*opened));
  auto found = reader->SelectChanges(query.filter, query.varied);
  if (!found) return Fail(found.error());
  std::string heading = HeadingOf(*found, query).Raw("changes", "[").Open();
  return StreamRows(std::move(heading), std::move(found->page), [reader](auto ids) {
    Strings rows;
    const auto add = [&](const Change& change) { rows.push_back(Json(change)); };
    return reader->ReadChanges(ids, add).map([&] { return std::move(rows); });
  });
}

}  // namespace vitals
