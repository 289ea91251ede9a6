#include "exporter/serve/health_json.h"

#include <absl/strings/str_format.h>

#include <cmath>
#include <utility>

#include "base/json_object.h"
#include "exporter/store/advice.h"
#include "exporter/store/label_text.h"
#include "exporter/store/series.h"
#include "exporter/store/superseded.h"

namespace vitals {
namespace {

constexpr size_t kPanelRowsOfObject = 100;

JsonObject OfKind(const SourceStatus& source) {
  JsonObject json;
  if (!source.cluster.empty()) json.Text("cluster", source.cluster);
  json.Text("group", source.group()).Text("kind", source.kind());
  return json;
}

JsonObject Identify(const Snapshot::Object& object) {
  JsonObject json = OfKind(*object.source);
  json.Text("namespace", object.record->key().ns).Text("name", object.record->shown_name());
  return json;
}

std::string Heading(const HealthReport& report, const Shard& shard) {
  Strings sources;
  for (const Snapshot::Source* source : report.sources) {
    JsonObject json = OfKind(*source);
    json.Text("version", source->version()).Text("state", Name(source->state));
    json.Text("message", source->message);
    if (source->state == Freshness::kNotCovered) json.Text("resource", source->served()->Name());
    if (source->last_contact) json.Text("lastContact", FormatTime(*source->last_contact));
    sources.push_back(json.Raw("objects", Cat(source->Objects())).Close());
  }
  JsonObject json;
  json.Text("state", Name(report.state)).Text("now", FormatTime(report.snapshot.now));
  json.Raw("total", Cat(report.total)).Raw("offset", Cat(report.query.offset));
  json.Raw("limit", Cat(report.query.limit)).Raw("counts", CountsJson(report.counts));
  if (report.query.roots) json.Raw("folded", Cat(report.folded));
  if (shard.total > 1) json.Raw("shard", Cat(shard.index)).Raw("totalShards", Cat(shard.total));
  if (!report.unmatched.empty()) json.Raw("unmatched", JsonStrings(report.unmatched));
  return json.Raw("sources", JsonList(sources)).Raw("objects", "[").Open();
}

class MetricsWriter : public SeriesSink {
 public:
  void Begin(const Family& family) override { family_ = &family; }

  void Add(const SeriesLabels& labels, double value) override {
    if (!std::isfinite(value) || (family_->type == Family::Type::kStates && value == 0)) return;
    JsonObject pairs;
    for (const auto& [name, text] : ParseLabels(labels.Joined())) pairs.Text(name, text);
    JsonObject json;
    json.Text("name", family_->name).Raw("labels", pairs.Close());
    jsons_.push_back(json.Raw("value", absl::StrFormat("%.15g", value)).Close());
  }

  std::string Close() const { return JsonList(jsons_); }

 private:
  const Family* family_ = nullptr;
  Strings jsons_;
};

std::string Metrics(const Snapshot& snapshot, const HealthReport::Entry& entry) {
  MetricsWriter writer;
  for (const Record::Sample& sample : entry.record->samples()) {
    const Family& family = *entry.part->schema->families[sample.family];
    // An aggregate is no series of this object.
    if (Superseded(snapshot, *entry.source, family) || family.aggregate != Family::Aggregate::kNone)
      continue;
    writer.Begin(family);
    SampleExpander(family, snapshot.now).Expand(*entry.record, sample, writer);
  }
  return writer.Close();
}

void AddDetails(const Snapshot& snapshot, const HealthReport::Entry& entry,
                const Contexts& contexts, JsonObject& json) {
  if (const std::string command = KubectlCommand(entry, contexts); !command.empty()) {
    json.Text("command", command);
  }
  PanelRanking ranking(snapshot, kPanelRowsOfObject);
  ranking.Add(entry);
  json.Raw("panels", PanelsJson(std::move(ranking).Finish()));
}

std::string Object(const HealthReport& report, const HealthReport::Entry& entry,
                   const Contexts& contexts) {
  const Record& record = *entry.record;
  const Verdict verdict = report.VerdictOf(entry);
  JsonObject json = Identify(entry);
  json.Text("state", Name(verdict.state)).Text("reason", verdict.reason);
  json.Text("message", verdict.Message()).Text("since", FormatTime(verdict.since));
  json.Raw("sinceFirstSeen", verdict.since_is_bound ? "true" : "false");

  if (const auto advice = AdviceFor(*entry.part->schema, verdict); !advice.empty()) {
    json.Text("advice", advice);
  }
  const auto own_reason = NoteText(record.notes(), Note::Type::kOperatorReason);
  if (verdict.Explicable() && !own_reason.empty()) json.Text("operatorReason", own_reason);
  if (const auto words = report.OperatorMessage(entry); !words.empty()) {
    json.Text("operatorMessage", words);
  }
  if (const auto* root = report.causes.RootOf(record)) json.Raw("cause", Identify(*root).Close());
  if (const size_t affected = report.causes.Affected(record); affected > 0) {
    json.Raw("affected", Cat(affected));
  }
  if (const auto labels = report.LabelsOf(entry); !labels.empty()) {
    JsonObject pairs;
    for (const auto& [key, value] : labels) pairs.Text(key, value);
    json.Raw("labels", pairs.Close());
  }
  if (report.query.details) AddDetails(report.snapshot, entry, contexts, json);
  if (report.query.metrics) json.Raw("metrics", Metrics(report.snapshot, entry));
  return json.Close();
}

std::string RowJson(const RankedPanel::Row& row) {
  JsonObject json;
  json.Text("state", Name(row.state))
      .Text("label", row.label)
      .Text("detail", row.detail)
      .Text("figure", row.figure);
  if (row.share && std::isfinite(*row.share)) json.Raw("share", Cat(*row.share));
  return json.Raw("object", Identify(row.object).Close()).Close();
}

}  // namespace

std::string CountsJson(const RankCounts& counts) {
  JsonObject json;
  for (size_t rank = 0; rank < kRanks; ++rank) json.Raw(RankName(rank), Cat(counts[rank]));
  return json.Close();
}

std::string PanelsJson(const std::vector<RankedPanel>& panels) {
  Strings jsons;
  for (const RankedPanel& ranked : panels) {
    Strings kinds;
    for (const Snapshot::Source* source : ranked.sources) {
      const std::string kind = Cat(source->kind(), ".", source->group());
      if (!Contains(kinds, kind)) kinds.push_back(kind);
    }
    Strings rows;
    for (const RankedPanel::Row& row : ranked.rows) rows.push_back(RowJson(row));
    JsonObject json;
    json.Text("id", ranked.panel->id)
        .Text("title", ranked.panel->title)
        .Text("note", ranked.panel->note);
    json.Raw("kinds", JsonStrings(kinds)).Raw("total", Cat(ranked.total));
    jsons.push_back(json.Raw("rows", JsonList(rows)).Close());
  }
  return JsonList(jsons);
}

http::BodyStream HealthJson(std::shared_ptr<const HealthReport> report, Shard shard,
                            Contexts contexts) {
  return [report = std::move(report), shard, contexts = std::move(contexts),
          next = size_t{0}](std::string& out) mutable {
    const size_t enough = out.size() + http::kPieceBytes;
    if (next == 0) out += Heading(*report, shard);
    while (next < report->page.size()) {
      out.append(next == 0 ? "\n" : ",\n").append(Object(*report, report->page[next], contexts));
      ++next;
      if (out.size() >= enough) return true;
    }
    out += "]}\n";
    return false;
  };
}

}  // namespace vitals
