#include "exporter/collect/recorder.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/limits.h"
#include "base/log.h"
#include "exporter/collect/label_text.h"
#include "exporter/collect/log_name.h"
#include "exporter/collect/shard.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals {
namespace {

constexpr size_t kLongestPath = 400;

telemetry::KindName NameOf(const Schema& schema) {
  return {schema.options.cluster, schema.resource.group, schema.resource.kind};
}

std::string Describe(const Schema& schema, const Record::Key& key) {
  return LogName(schema.options.cluster, schema.resource.kind, key.ns, key.name);
}

}  // namespace

Arrival::Arrival(Document& parsed_by, const Field& parsed, std::string_view past_limit)
    : document(parsed_by),
      object(parsed),
      metadata(parsed.Quiet()["metadata"]),
      excess(past_limit),
      key{metadata["namespace"].TextOr(), metadata["name"].TextOr()},
      uid(StableHash(metadata["uid"].TextOr())) {
  if (uid == StableHash("")) uid = Record::HashOfKey(key);
}

Recorder::Recorder(std::shared_ptr<const Schema> schema)
    : schema_(std::move(schema)), report_(schema_->resource, schema_->options.thresholds) {
  for (const Family* family : schema_->families) {
    family_indexes_.emplace(family, family_indexes_.size());
  }
  // A Namespace that is only evidence keeps just the labels that its objects inherit.
  const bool passes_on = IsNamespace(schema_->resource) && schema_->KeepsOnlyFacts();
  const ReadOptions& options = schema_->options;
  std::map<std::string, std::string> routing;
  for (const std::string& key : passes_on ? options.namespace_labels : options.labels) {
    routing.emplace(RoutingLabel(key), key);
  }
  routing_.assign(routing.begin(), routing.end());
}

void Recorder::Begin(uint64_t uid, const Record::Key& key) {
  const ReadOptions& options = schema_->options;
  const size_t shown_bytes = schema_->name_prefix > 0 ? schema_->name_prefix : limits::kLabelBytes;
  shown_ = {CutAt(key.ns, limits::kLabelBytes), CutAt(key.name, shown_bytes)};
  parts_.SetKey(uid, key, shown_.name.size());
  parts_.header.in_shard = ShardOf(uid, options.total_shards) == options.shard;
  written_labels_.clear();
  last_added_ = nullptr;
  last_write_.reset();
  notes_.Begin(shown_.ns);
}

std::optional<Record> Recorder::Make(const Arrival& arrival, WallTime now,
                                     Shared<Schema> own_schema) {
  Begin(arrival.uid, arrival.key);
  const bool in_shard = parts_.header.in_shard != 0;
  const EvidenceKind* evidence = schema_->evidence;
  if (!in_shard && evidence == nullptr && !schema_->Judges()) return Record(parts_);

  const ThresholdOverride* overriding = schema_->OverridesFor(arrival.metadata);
  if (overriding != nullptr)
    parts_.header.overridden = overriding - schema_->options.overrides.data() + 1;
  report_.BeginObject(now, overriding);
  if (evidence != nullptr && !ReadFacts(arrival, now) && schema_->KeepsOnlyFacts())
    return std::nullopt;
  if (!schema_->KeepsOnlyFacts()) Collect(own_schema ? *own_schema : *schema_, arrival);
  if (in_shard) {
    for (const Report::Sample& sample : report_.samples()) AddSample(sample);
    // A team's policy must not be able to fill the platform's log and counters.
    if (!own_schema) CountComplaints();
    DropRepeatedSeries();
  }
  const bool judged = schema_->primary && !report_.findings().empty();
  // The identity is added after the samples, so that the first sample's labels stay adjacent in the
  // text and other samples can share them as one piece.
  if (in_shard && (judged || (evidence != nullptr && evidence->may_be_root))) AddIdentity();
  if (judged || evidence != nullptr) AddRoutingAndNotes(RoutingOf(arrival));
  if (judged && schema_->options.workloads)
    last_write_ = LastStatusWrite(arrival.object.Quiet(), report_.horizon());
  if (judged) AddFindings();
  parts_.header.marks = report_.marks();
  parts_.header.max_severity = report_.max_severity();
  parts_.header.bad_ignore_until = report_.bad_ignore_until();
  parts_.header.last_success = report_.last_success().value_or(WallTime());
  parts_.header.ignored_until = report_.ignored_until().value_or(WallTime());
  return Record(parts_, std::move(own_schema));
}

Record Recorder::MakeUnread(uint64_t uid, const Record::Key& key, const Report::Finding& finding,
                            std::string_view routing, const Reference& cause) {
  Begin(uid, key);
  AddIdentity();
  notes_.Add({Note::Type::kDependsOn, cause});
  AddRoutingAndNotes(routing);
  parts_.AddFinding(finding, WallTime::max());
  return Record(parts_);
}

Record Recorder::MakeGone(uint64_t uid, const Record::Key& key, std::string_view routing) {
  Begin(uid, key);
  AddIdentity();
  FactSheet{notes_, false, {.gone = true}, {TraitOf(Trait::kGone, "")}}.Finish();
  AddRoutingAndNotes(routing);
  return Record(parts_);
}

// A finding after one that always holds is kept only if it is a worse fault, or if it has a timer
// that must keep running.
void Recorder::AddFindings() {
  using When = Report::Finding::When;
  const Reason* decisive = nullptr;
  for (const Report::Finding& finding : report_.findings()) {
    const bool has_clock = finding.when == When::kHeld || finding.when == When::kHeartbeat;
    if (decisive != nullptr && !has_clock && !Outweighs(*finding.reason, *decisive)) continue;
    if (decisive == nullptr && finding.when == When::kNow) decisive = finding.reason;
    parts_.AddFinding(finding, report_.horizon());
  }
}

bool Recorder::ReadFacts(const Arrival& arrival, WallTime now) {
  if (!arrival.excess.empty()) return false;
  FactSheet sheet{notes_, schema_->options.operator_messages};
  schema_->evidence->read(arrival.object.Quiet(), sheet);
  if (sheet.useful_until <= now) {
    notes_.Begin(shown_.ns);
    return false;
  }
  sheet.Finish();
  if (schema_->KeepsOnlyFacts()) ReadIgnoreUntil(arrival.object.Quiet(), report_);
  return true;
}

void Recorder::Collect(const Schema& schema, const Arrival& arrival) {
  std::string excess(arrival.excess);
  if (std::max(arrival.key.ns.size(), arrival.key.name.size()) > limits::kLabelBytes) {
    excess = Cat("its name is longer than ", limits::kLabelBytes >> 10, " KiB");
  }
  if (schema.observer) schema.observer(schema, arrival.object, excess);
  if (excess.empty()) {
    schema.Collect(arrival.object, report_);
    schema.TakeNotes(arrival.object, notes_, report_);
  } else {
    report_.Is(kObjectRefused, {excess});
    if (telemetry::CountRefused(NameOf(*schema_), StableHash(Describe(*schema_, arrival.key)))) {
      log::Warn(Cat(Describe(*schema_, shown_), " is refused: ", excess));
    }
  }
  for (std::string& path : arrival.document.TakeUnreadable(arrival.object)) {
    report_.Unreadable(std::move(path), "it has the wrong type or form");
  }
}

void Recorder::CountComplaints() const {
  for (const Report::Complaint& complaint : report_.complaints()) {
    if (!telemetry::CountUnreadable(NameOf(*schema_), complaint.what)) continue;
    (complaint.quiet ? log::Debug : log::Warn)(
        Cat(Describe(*schema_, shown_), ": cannot read ", Shorten(complaint.what, kLongestPath),
            ": ", complaint.cause, " (further cases are only counted)"));
  }
}

Record::Run Recorder::AddLabel(const Label& label) {
  const auto [written, added] = written_labels_.try_emplace({label.name, label.value});
  if (added) {
    const auto offset = static_cast<uint32_t>(parts_.text.size());
    AppendLabel(parts_.text, label.name, label.value);
    written->second = {offset, static_cast<uint32_t>(parts_.text.size()) - offset};
  }
  return written->second;
}

void Recorder::AddIdentity() {
  const Record::Run name = AddLabel({"name", shown_.name});
  const Record::Run ns = AddLabel({"namespace", shown_.ns});
  parts_.header.identity = {name.offset, name.size + ns.size};
  if (name.offset + name.size != ns.offset) {
    parts_.header.identity = parts_.AddText(parts_.text.substr(name.offset, name.size) +
                                            parts_.text.substr(ns.offset, ns.size));
  }
}

std::string Recorder::RoutingOf(const Arrival& arrival) const {
  std::string routing;
  for (const auto& [label, key] : routing_) {
    const std::string_view value = arrival.metadata["labels"][key].TextOr();
    if (!value.empty()) AppendLabel(routing, label, CutAt(value, limits::kLabelBytes));
  }
  return routing;
}

void Recorder::AddRoutingAndNotes(std::string_view routing) {
  parts_.header.routing = parts_.AddText(routing);
  parts_.header.notes_size = parts_.AddText(notes_.packed()).size;
}

void Recorder::AddSample(const Report::Sample& reported) {
  const auto index = family_indexes_.find(reported.family);
  if (index == family_indexes_.end()) {
    return report_.Unreadable(reported.family->name, "its collector has not declared it");
  }
  const bool shares = last_added_ != nullptr && HaveSameLabels(*last_added_, reported);
  parts_.samples.push_back(
      {.value = reported.value,
       .first_piece = shares ? parts_.samples.back().first_piece : AddSampleLabels(reported),
       .family = index->second,
       .filler = reported.filler});
  last_added_ = &reported;
}

bool Recorder::HaveSameLabels(const Report::Sample& a, const Report::Sample& b) const {
  if (a.label_count != b.label_count || a.family->identity != b.family->identity ||
      a.family->type == Family::Type::kStates || b.family->type == Family::Type::kStates) {
    return false;
  }
  for (size_t i = 0; i < a.label_count; ++i) {
    const Label one = report_.label(a.first_label + i);
    const Label other = report_.label(b.first_label + i);
    if (one.value != other.value || one.name != other.name) return false;
  }
  return true;
}

uint32_t Recorder::AddSampleLabels(const Report::Sample& reported) {
  const Family& family = *reported.family;
  const std::string& cluster = schema_->options.cluster;
  labels_.clear();
  if (!cluster.empty()) labels_.push_back({"cluster", cluster});
  if (family.identity == Identity::kObject) labels_.push_back({"name", shown_.name});
  if (family.identity != Identity::kNone) labels_.push_back({"namespace", shown_.ns});
  for (size_t i = 0; i < reported.label_count; ++i) {
    Label label = report_.label(reported.first_label + i);
    if (!cluster.empty() && label.name == "cluster") label.name = "exported_cluster";
    labels_.push_back(label);
  }
  const auto by_name = [](const Label& a, const Label& b) { return a.name < b.name; };
  if (!std::is_sorted(labels_.begin(), labels_.end(), by_name)) {
    std::sort(labels_.begin(), labels_.end(), by_name);
  }

  // Prometheus rejects the whole scrape if one series has a label name twice.
  const auto same_name = [](const Label& a, const Label& b) { return a.name == b.name; };
  labels_.erase(std::unique(labels_.begin(), labels_.end(), same_name), labels_.end());

  const auto first = static_cast<uint32_t>(parts_.pieces.size());
  if (family.type == Family::Type::kStates) {
    const auto [state, after] =
        std::equal_range(labels_.begin(), labels_.end(), Label{family.state_label, ""}, by_name);
    AddPieces({labels_.begin(), state});
    AddPieces({after, labels_.end()});
  } else {
    AddPieces(labels_);
  }
  return first;
}

void Recorder::AddPieces(std::span<const Label> labels) {
  Record::Piece piece{};
  for (const Label& label : labels) {
    const Record::Run run = AddLabel(label);
    if (piece.size > 0 && piece.offset + piece.size != run.offset) {
      parts_.pieces.push_back(std::exchange(piece, {}));
    }
    if (piece.size == 0) piece.offset = run.offset;
    piece.size += run.size;
  }
  piece.last = true;
  parts_.pieces.push_back(piece);
}

void Recorder::DropRepeatedSeries() {
  using Sample = Record::Sample;
  const auto each_family_once = [](const Sample& a, const Sample& b) {
    return a.family >= b.family;
  };
  if (std::adjacent_find(parts_.samples.begin(), parts_.samples.end(), each_family_once) ==
      parts_.samples.end())
    return;

  std::stable_sort(parts_.samples.begin(), parts_.samples.end(),
                   [](const Sample& a, const Sample& b) {
                     return a.family != b.family ? a.family < b.family : a.filler < b.filler;
                   });
  absl::flat_hash_set<std::pair<uint32_t, size_t>> seen(parts_.samples.size());
  std::string labels;
  std::erase_if(parts_.samples, [&](const Sample& sample) {
    const Family& family = *schema_->families[sample.family];
    if (family.aggregate != Family::Aggregate::kNone) return false;
    labels.clear();
    int lists = family.type == Family::Type::kStates ? 2 : 1;
    for (const Record::Piece* piece = &parts_.pieces[sample.first_piece]; lists > 0; ++piece) {
      labels.append(parts_.text, piece->offset, piece->size);
      lists -= piece->last;
    }
    if (seen.emplace(uint32_t{sample.family}, HashSeries(labels)).second) return false;
    const size_t series = std::max<size_t>(family.states.size(), 1);
    if (!sample.filler && telemetry::CountDuplicates(family.name, series)) {
      log::Warn(Cat(Describe(*schema_, shown_), " gives a series of ", family.name,
                    " twice; the first value is kept (further cases are only counted)"));
    }
    return true;
  });
}

}  // namespace vitals
