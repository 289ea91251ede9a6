#include "collectors/declarative/metric.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace vitals::declarative {
namespace {

using yaml::Node;

struct Block {
  std::string_view key;  // also the type's name, in any letter case
  Metric::Type type;
  Strings keys;
};

const Block* FindBlock(std::string_view type) {
  static const Block kBlocks[] = {
      {"gauge",
       Metric::Type::kGauge,
       {"path", "labelsFromPath", "valueFrom", "labelFromKey", "nilIsZero", "valueType"}},
      {"stateSet",
       Metric::Type::kStateSet,
       {"path", "labelsFromPath", "valueFrom", "labelName", "list"}},
      {"info", Metric::Type::kInfo, {"path", "labelsFromPath", "labelFromKey"}},
      {"expression", Metric::Type::kExpression, {"forEach", "value", "labels"}},
  };
  for (const Block& block : kBlocks) {
    if (SameIgnoringCase(block.key, type)) return &block;
  }
  return nullptr;
}

std::string CompileName(const Node& node, const std::string& prefix, Reader& reader) {
  static const RE2 kValid("[a-zA-Z_:][a-zA-Z0-9_:]*");
  static const RE2 kOurs(
      "kube_vitals_.*|process_(cpu_seconds_total|(resident|virtual)_memory_bytes|(open|max)_fds|"
      "start_time_seconds)");
  const std::string own = reader.Text(node["name"]);
  std::string name = prefix.empty() ? own : Cat(prefix, "_", own);
  if (own.empty()) {
    reader.Error(node, "the metric has no name");
  } else if (!RE2::FullMatch(name, kValid)) {
    reader.Error(node["name"], Cat(Quoted(name), " is not a valid metric name: use letters, ",
                                   "digits and _, and start with a letter"));
  } else if (RE2::FullMatch(name, kOurs)) {
    reader.Error(node["name"], Cat(Quoted(name), " is reserved for kube-vitals' own metrics"));
  }
  return name;
}

std::string CompileOwnLabel(const Node& node, Reader& reader) {
  const std::string spelled = reader.Text(node);
  if (spelled.empty()) return "";
  std::string name = CompileLabelName(spelled, node, reader);
  if (std::find(kKindLabels.begin(), kKindLabels.end(), name) != kKindLabels.end()) {
    reader.Error(node, Cat("the label ", name, " cannot be overridden"));
  }
  return name;
}

void CompileGauge(const Node& block, Metric& metric, Reader& reader) {
  metric.nil_is_zero = reader.Bool(block["nilIsZero"]).value_or(false);
  const std::string value_type = reader.Text(block["valueType"]);
  metric.duration = SameIgnoringCase(value_type, "duration");
  if (!metric.duration && !value_type.empty()) {
    reader.Error(block["valueType"], "valueType must be \"duration\" or left out");
  }
}

void CompileStates(const Node& block, Metric& metric, Reader& reader) {
  if (block["labelName"].text.empty()) reader.Error(block, "the stateSet has no labelName");
  std::set<std::string> listed;
  for (const std::string& state : reader.Texts(block["list"])) {
    if (listed.insert(state).second) metric.states.push_back(state);
  }
  if (metric.states.empty())
    reader.Warn(block, "the stateSet lists no states, so gives no samples");
}

void CompileEach(const Node& each, Metric& metric, Reader& reader, const Strings& hidden) {
  if (!reader.Map(each, "each", {"type", "gauge", "stateSet", "info", "expression"})) return;
  const Block* known = FindBlock(each["type"].text);
  if (known == nullptr) {
    reader.Error(each["type"].IsNull() ? each : each["type"],
                 "each.type must be Gauge, StateSet, Info or Expression");
    return;
  }
  const Node& block = each[known->key];
  if (block.IsNull()) {
    reader.Error(each, Cat("the type ", each["type"].text, " needs the block each.", known->key));
    return;
  }
  if (!reader.Map(block, known->key, known->keys)) return;

  metric.type = known->type;
  if (metric.type == Metric::Type::kExpression) {
    metric.expression = ExpressionBlock::Compile(block, reader, hidden);
    return;
  }
  metric.legs = Path::CompileLegs(block["path"], reader, hidden);
  metric.element_labels.Merge(block["labelsFromPath"], reader, hidden, metric.legs.size() - 1);
  const bool state_set = metric.type == Metric::Type::kStateSet;
  metric.own_label = CompileOwnLabel(block[state_set ? "labelName" : "labelFromKey"], reader);
  if (metric.type != Metric::Type::kInfo) {
    metric.value_from = Path::Compile(block["valueFrom"], reader, hidden);
  }
  if (metric.type == Metric::Type::kGauge) CompileGauge(block, metric, reader);
  if (state_set) CompileStates(block, metric, reader);
  if (metric.type == Metric::Type::kInfo && metric.own_label.empty() &&
      block["labelsFromPath"].children.empty()) {
    reader.Warn(block,
                "the info can never give a sample: it needs labelsFromPath or labelFromKey within "
                "this block");
  }
}

Family::Aggregate CompileAggregate(const Node& node, Reader& reader) {
  using enum Family::Aggregate;
  const auto choice = node.IsNull() ? std::nullopt : reader.Choice(node, {"sum", "min", "max"});
  return choice ? std::array{kSum, kMin, kMax}.at(*choice) : kNone;
}

bool SetsPerElement(const Metric& metric, const std::string& label) {
  return metric.element_labels.Setters(label) > 0 ||
         (metric.expression && metric.expression->labels.contains(label));
}

// Whether every sample has a label whose value is the object's `metadata.FIELD`.
bool AlwaysCarries(const Metric& metric, const std::string& field) {
  const auto& sources = metric.shared.object_labels.sources();
  for (auto source = sources.begin(); source != sources.end(); ++source) {
    if (source->copies || source->path.segments() != Strings{"metadata", field}) continue;
    const auto same_name = [&](const auto& other) { return other.name == source->name; };
    if (std::none_of(source + 1, sources.end(), same_name) && source->name != metric.own_label &&
        !SetsPerElement(metric, source->name)) {
      return true;
    }
  }
  return false;
}

// Completes the metric's Family from the names of its labels.
void Declare(Metric& metric) {
  Family& family = metric.family;
  family.identity = Identity::kNone;
  family.configured = true;
  family.distinct = !AlwaysCarries(metric, "name")       ? Distinct::kNotKnown
                    : AlwaysCarries(metric, "namespace") ? Distinct::kAlways
                                                         : Distinct::kIfClusterScoped;

  std::set<std::string> names(kKindLabels.begin(), kKindLabels.end());
  const auto add = [&](const std::string& name, bool copies) {
    metric.names_can_repeat |= !names.insert(copies ? name + "*" : name).second || copies;
  };
  for (const auto& [name, value] : metric.shared.constants) add(name, false);
  for (const auto& source : metric.shared.object_labels.sources()) add(source.name, source.copies);
  for (const auto& source : metric.element_labels.sources()) add(source.name, source.copies);
  if (metric.expression) {
    for (const auto& [name, program] : metric.expression->labels) add(name, false);
  }

  // The store keeps a state set as one sample, unless another label has the same name as its state
  // label.
  const bool contested = metric.shared.constants.contains(metric.own_label) ||
                         metric.shared.object_labels.Setters(metric.own_label) > 0 ||
                         metric.element_labels.Setters(metric.own_label) > 0;
  if (!metric.states.empty() && !contested) {
    family.type = Family::Type::kStates;
    family.state_label = metric.own_label;
    family.states = metric.states;
  } else if (!metric.own_label.empty()) {
    add(metric.own_label, false);
  }
  family.labels.assign(names.begin(), names.end());
}

}  // namespace

void SharedKeys::Merge(const Node& node, Reader& reader, const Strings& hidden) {
  MergeConstants(node["commonLabels"], reader, constants);
  object_labels.Merge(node["labelsFromPath"], reader, hidden);
  const Node& verbosity = node["errorLogV"];
  const auto level = verbosity.AsNumber();
  if (!level && !verbosity.IsNull()) reader.Error(verbosity, "errorLogV must be a number");
  if (level && *level != 0) quiet = *level > 0;
}

std::optional<Metric> CompileMetric(const Node& node, const std::string& prefix,
                                    const SharedKeys& entry, Reader& reader,
                                    const Strings& hidden) {
  const size_t errors = reader.errors();
  if (!reader.Map(
          node, "a metric",
          {"name", "help", "each", "commonLabels", "labelsFromPath", "errorLogV", "aggregate"})) {
    return std::nullopt;
  }
  Metric metric{.shared = entry};
  metric.family.name = CompileName(node, prefix, reader);
  metric.family.help = reader.Text(node["help"]);
  metric.family.aggregate = CompileAggregate(node["aggregate"], reader);
  metric.shared.Merge(node, reader, hidden);
  if (node["each"].IsNull()) {
    reader.Error(node, "the metric has no \"each\"");
  } else {
    CompileEach(node["each"], metric, reader, hidden);
  }
  if (reader.errors() > errors) return std::nullopt;
  Declare(metric);
  return metric;
}

}  // namespace vitals::declarative
