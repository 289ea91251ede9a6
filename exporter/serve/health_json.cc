#include "exporter/serve/health_json.h"

#include <absl/strings/str_format.h>

#include <cmath>
#include <utility>

#include "base/json_object.h"
#include "exporter/collect/label_text.h"
#include "exporter/series/series.h"
#include "exporter/series/superseded.h"

namespace vitals {
namespace {

constexpr size_t kPanelRowsOfObject = 100;

JsonObject OfKind(const SourceStatus& source) {
  JsonObject json;
  if (!source.cluster.empty()) json.Text("cluster", source.cluster);
  json.Text("group", source.group()).Text("kind", source.kind());
  return json;
}

JsonObject Identify(const Row& row) {
  JsonObject json = OfKind(*row.source);
  json.Text("namespace", row.ns()).Text("name", row.name());
  return json;
}

std::string CauseJson(const SourceStatus& beside, const ObjectName& root) {
  JsonObject json;
  if (!beside.cluster.empty()) json.Text("cluster", beside.cluster);
  json.Text("group", root.group).Text("kind", root.kind);
  return json.Text("namespace", root.ns).Text("name", root.name).Close();
}

std::string EvidenceJson(std::span<const Evidence> evidence) {
  Strings jsons;
  for (const Evidence& one : evidence) {
    JsonObject json;
    json.Text("kind", one.kind)
        .Text("namespace", one.ns)
        .Text("name", one.name)
        .Text("reason", one.reason);
    if (!one.detail.empty()) json.Text("detail", one.detail);
    if (!one.message.empty()) json.Text("message", one.message);
    jsons.push_back(json.Raw("depth", Cat(one.depth)).Close());
  }
  return JsonList(jsons);
}

std::string SourceJson(const HealthSelection& selection, const Snapshot::Source& source) {
  JsonObject json = OfKind(source);
  json.Text("version", source.version()).Text("state", Name(source.state));
  json.Text("message", source.message);
  if (source.state == Freshness::kNotCovered) json.Text("resource", source.served()->Name());
  if (source.state < Freshness::kLive)
    json.Raw("needed", selection.Lacks(source) ? "true" : "false");
  if (source.Sought()) json.Raw("sought", "true");
  if (source.root) json.Raw("cause", CauseJson(source, *source.root));
  if (source.last_contact) json.Text("lastContact", FormatTime(*source.last_contact));
  if (source.Objects() > 0) json.Text("operator", selection.operators.Of(source));
  return json.Raw("objects", Cat(source.Objects())).Close();
}

std::string Heading(const HealthReport& report, const Shard& shard) {
  JsonObject json;
  json.Text("state", Name(report.state)).Text("now", FormatTime(report.snapshot.now));
  json.Raw("total", Cat(report.total)).Raw("offset", Cat(report.query.offset));
  json.Raw("limit", Cat(report.query.limit)).Raw("counts", CountsJson(report.counts));
  if (report.query.roots) json.Raw("folded", Cat(report.folded));
  if (shard.total > 1) json.Raw("shard", Cat(shard.index)).Raw("totalShards", Cat(shard.total));
  if (!report.unmatched.empty()) json.Raw("unmatched", JsonStrings(report.unmatched));
  if (const Strings kinds = report.snapshot.Unchecked(); !kinds.empty())
    json.Raw("unchecked", JsonStrings(kinds));
  if (report.query.gate) json.Raw("passedOver", report.query.passed_over);
  return json.Raw("sources", SourcesJson(report)).Raw("objects", "[").Open();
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

std::string Metrics(const Snapshot& snapshot, const Row& row) {
  MetricsWriter writer;
  for (const Record::Sample& sample : row.record().samples()) {
    const Family& family = *row.part->schema->families[sample.family];
    // An aggregate spans many objects, so it is not a series of this one.
    if (Superseded(snapshot, *row.source, family) || family.aggregate != Family::Aggregate::kNone)
      continue;
    writer.Begin(family);
    SampleExpander(family, snapshot.now).Expand(*row.entry, sample, writer);
  }
  return writer.Close();
}

void AddDetails(const Snapshot& snapshot, const Row& row, const Contexts& contexts,
                JsonObject& json) {
  if (const std::string command = KubectlCommand(row, contexts); !command.empty()) {
    json.Text("command", command);
  }
  PanelRanking ranking(snapshot, kPanelRowsOfObject);
  ranking.Add(row);
  json.Raw("panels", PanelsJson(std::move(ranking).Finish()));
}

std::string ObjectJson(const HealthReport& report, const Row& row, const Contexts& contexts) {
  JsonObject json = VerdictJson(row);
  const std::string advice = row.Advice();
  for (const auto& [key, text] :
       {std::pair<const char*, std::string_view>("advice", advice),
        {"operatorReason", row.OperatorSays(Note::Type::kOperatorReason)},
        {"operatorMessage", row.OperatorSays(Note::Type::kOperatorMessage)}}) {
    if (!text.empty()) json.Text(key, text);
  }
  // A dead operator's workload or Lease belongs to that operator, and not to its source's.
  if (row.source->only_evidence) json.Text("operator", report.operators.Of(row));
  if (row.root() != nullptr) json.Raw("cause", CauseJson(*row.source, *row.root()));
  if (row.affected() > 0) json.Raw("affected", Cat(row.affected()));
  if (!row.evidence().empty()) json.Raw("evidence", EvidenceJson(row.evidence()));
  if (const auto& labels = report.LabelsOf(row); !labels.empty()) {
    JsonObject pairs;
    for (const auto& [key, value] : labels) pairs.Text(key, value);
    json.Raw("labels", pairs.Close());
  }
  if (report.query.details) AddDetails(report.snapshot, row, contexts, json);
  if (report.query.metrics) json.Raw("metrics", Metrics(report.snapshot, row));
  return json.Close();
}

std::string LineJson(const RankedPanel::Line& row) {
  JsonObject json;
  json.Text("state", Name(row.state))
      .Text("label", row.label)
      .Text("detail", row.detail)
      .Text("figure", row.figure);
  if (row.share && std::isfinite(*row.share)) json.Raw("share", Cat(*row.share));
  return json.Raw("object", Identify(row.object).Close()).Close();
}

}  // namespace

JsonObject VerdictJson(const Row& row) {
  JsonObject json = Identify(row);
  json.Text("state", Name(row.state)).Text("reason", row.reason);
  if (row.incident() != nullptr) json.Text("severity", Name(row.incident()->severity));
  json.Text("message", row.Message()).Text("since", FormatTime(row.since));
  json.Raw("sinceFirstSeen", row.since_is_bound ? "true" : "false");
  if (row.incident() != nullptr && row.part->time.blind) json.Raw("unconfirmed", "true");
  return json;
}

std::string SourcesJson(const HealthSelection& selection) {
  Strings jsons;
  for (const Snapshot::Source* source : selection.sources)
    jsons.push_back(SourceJson(selection, *source));
  return JsonList(jsons);
}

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
    for (const RankedPanel::Line& row : ranked.lines) rows.push_back(LineJson(row));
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
      out.append(next == 0 ? "\n" : ",\n")
          .append(ObjectJson(*report, report->page[next], contexts));
      ++next;
      if (out.size() >= enough) return true;
    }
    out += "]}\n";
    return false;
  };
}

}  // namespace vitals
