#include "exporter/serve/history.h"

#include <absl/strings/str_format.h>

#include "base/json_object.h"

namespace vitals {
namespace {

void AddName(const ObjectId& object, JsonObject& json) {
  json.Text("group", object.kind.group).Text("kind", object.kind.kind);
  json.Text("namespace", object.ns).Text("name", object.name);
}

void AddIdentity(const ObjectId& object, JsonObject& json) {
  if (!object.kind.cluster.empty()) json.Text("cluster", object.kind.cluster);
  AddName(object, json);
}

std::string Json(const Change& change, bool /*details*/) {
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

std::string Json(const state::StoredIncident::Victim& victim, bool details) {
  JsonObject json;
  AddName(victim.object, json);
  if (!details) return json.Close();
  json.Text("state", Name(victim.state)).Text("reason", victim.reason);
  json.Text("start", FormatTime(victim.start));
  if (victim.end) json.Text("end", FormatTime(*victim.end));
  if (!victim.labels.empty()) json.Raw("labels", victim.labels);
  return json.Close();
}

std::string Json(const state::StoredIncident& incident, bool details) {
  JsonObject json;
  json.Text("id", absl::StrFormat("%016x", incident.key));
  AddIdentity(incident.object, json);
  json.Text("state", Name(incident.state)).Text("reason", incident.reason);
  json.Text("severity", Name(incident.severity)).Text("start", FormatTime(incident.start));
  json.Raw("startIsBound", incident.start_is_bound ? "true" : "false");
  if (incident.end) {
    json.Text("end", FormatTime(*incident.end));
    json.Raw("endIsBound", incident.end_is_bound ? "true" : "false");
    if (!incident.end_reason.empty()) json.Text("endReason", incident.end_reason);
  }
  json.Text("message", incident.message);
  for (const auto& [key, text] : {std::pair("reasons", &incident.reasons),
                                  {"labels", &incident.labels},
                                  {"evidence", &incident.evidence}}) {
    if (!text->empty()) json.Raw(key, *text);
  }
  Strings victims;
  for (const auto& victim : incident.affected) victims.push_back(Json(victim, details));
  json.Raw("affectedTotal", Cat(incident.affected_total));
  return json.Raw("affected", JsonList(victims)).Close();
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

// A database error in the first piece is returned. After that the status has been sent, so an error
// leaves the JSON unfinished, and no client can take a part for the whole.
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

Result<http::BodyStream> HistoryJson(const OpenHistory& open, const HistoryQuery& query) {
  auto opened = open();
  if (!opened) return Fail(opened.error());
  const auto reader = std::make_shared<state::Reader>(std::move(*opened));
  const bool of_changes = query.list == HistoryQuery::List::kChanges;
  auto found =
      of_changes ? reader->SelectChanges(query.filter) : reader->SelectIncidents(query.filter);
  if (!found) return Fail(found.error());

  const auto as_json = [details = query.details](const auto& items) {
    Strings rows(items.size());
    std::ranges::transform(items, rows.begin(),
                           [&](const auto& one) { return Json(one, details); });
    return rows;
  };
  std::string heading =
      HeadingOf(*found, query).Raw(of_changes ? "changes" : "incidents", "[").Open();
  return StreamRows(std::move(heading), std::move(found->page), [=](std::span<const int64_t> ids) {
    if (of_changes) return reader->ReadChanges(ids).map(as_json);
    return reader->ReadIncidents(ids, query.affected_offset, query.affected_limit).map(as_json);
  });
}

}  // namespace vitals
