#include "exporter/serve/history.h"

#include <algorithm>
#include <deque>

#include "base/json_object.h"

namespace vitals {
namespace {

bool MayBeOfKind(const KindId& id, const HealthQuery& filters) {
  if (id.group.empty()) return true;  // the exporter itself, or a file
  const Resource resource{id.group, id.kind, id.plural};
  const KindSelector selector(resource);
  const auto in_group = [&](const std::string& group) { return selector.MayMatchGroup(group); };
  const auto called = [&](const std::string& name) {
    if (!selector.NamesOneKind()) return selector.MayBeCalled(name);
    return IsCalled(resource, name) ||
           (id.plural.empty() && IsCalled({id.group, id.kind, GuessPlural(id.kind)}, name));
  };
  return (filters.clusters.empty() || Contains(filters.clusters, id.cluster)) &&
         (filters.groups.empty() || std::ranges::any_of(filters.groups, in_group)) &&
         (filters.kinds.empty() || std::ranges::any_of(filters.kinds, called));
}

std::string Json(const Change& change) {
  const ObjectId& object = change.object;
  JsonObject json;
  json.Text("time", FormatTime(change.time));
  json.Raw("timeIsBound", change.time_is_bound ? "true" : "false");
  if (!object.kind.cluster.empty()) json.Text("cluster", object.kind.cluster);
  json.Text("group", object.kind.group).Text("kind", object.kind.kind);
  json.Text("namespace", object.ns).Text("name", object.name);
  json.Text("state", Name(change.state)).Text("reason", change.reason);
  json.Text("message", change.message);
  if (change.previous) json.Text("previousState", Name(*change.previous));
  return json.Close();
}

}  // namespace

Result<HistoryQuery> HistoryQuery::Parse(std::map<std::string, std::string> parameters,
                                         WallTime now) {
  const auto known = CheckParameters(parameters, {"cluster", "group", "kind", "namespace", "name",
                                                  "q", "state", "since", "offset", "limit"});
  if (!known) return Fail(known.error());
  HistoryQuery query{.now = now};
  if (const auto given = parameters.extract("since"); given && !given.mapped().empty()) {
    const auto ago = ParseDuration(given.mapped());
    const auto time = ago ? std::optional(now - *ago) : ParseTime(given.mapped());
    if (!time) return Fail("since must be a duration such as 12h, or an RFC 3339 time");
    query.since = *time;
  }
  return HealthQuery::Parse(parameters).map([&](HealthQuery parsed) {
    query.filters = std::move(parsed);
    return query;
  });
}

bool HistoryQuery::Selects(const Change& change) const {
  const ObjectId& object = change.object;
  const size_t rank = RankOf(change.state, change.reason);
  if (change.time < since || !filters.ranks[rank] || !MayBeOfKind(object.kind, filters)) {
    return false;
  }
  if (!change.OfWholeKind() && !filters.SelectsName(object.ns, object.name)) return false;
  return filters.search.empty() || filters.Finds(object.kind.cluster, object.kind.kind, object.ns,
                                                 object.name, change.reason);
}

Result<http::BodyStream> HistoryJson(const HistoryReader& read, const HistoryQuery& query) {
  const size_t offset = query.filters.offset;
  const size_t limit = query.filters.limit;
  size_t total = 0;
  const auto pieces = std::make_shared<std::deque<std::string>>(1);
  const auto visited = read([&](const Change& change) {
    if (!query.Selects(change)) return;
    const size_t position = total++;
    if (position < offset || position - offset >= limit) return;
    if (pieces->back().size() >= http::kPieceBytes) pieces->emplace_back();
    pieces->back().append(position == offset ? "\n" : ",\n").append(Json(change));
  });
  if (!visited) return Fail(visited.error());

  JsonObject heading;
  heading.Text("now", FormatTime(query.now)).Raw("total", Cat(total));
  heading.Raw("offset", Cat(offset)).Raw("limit", Cat(limit)).Raw("changes", "[");
  pieces->front().insert(0, heading.Open());
  pieces->back() += "]}\n";
  return [pieces](std::string& out) {
    out += pieces->front();
    pieces->pop_front();
    return !pieces->empty();
  };
}

}  // namespace vitals
