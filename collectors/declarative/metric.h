#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "collectors/api/report.h"
#include "collectors/declarative/expression_metric.h"
#include "collectors/declarative/labels.h"

namespace vitals::declarative {

// The keys that can be set both on an entry and on each of its metrics.
struct SharedKeys {
  void Merge(const yaml::Node& node, Reader& reader, const Strings& hidden);

  std::map<std::string, std::string> constants;
  PathLabels object_labels;
  bool quiet = false;  // errorLogV is above 0
};

// One item of `metrics`, with all that can be settled before an object is seen.
struct Metric {
  enum class Type { kGauge, kStateSet, kInfo, kExpression };

  Family family;
  Type type = Type::kGauge;
  SharedKeys shared;
  std::vector<Path> legs;  // the block's `path`, split at each "[*]"
  PathLabels element_labels;
  Path value_from;
  std::string own_label;  // labelFromKey or labelName; may be empty
  Strings states;
  std::optional<ExpressionBlock> expression;  // in place of the paths
  bool nil_is_zero = false;
  bool duration = false;
  bool names_can_repeat = false;  // two sources could set one label
};

// Empty if the metric has an error.
std::optional<Metric> CompileMetric(const yaml::Node& node, const std::string& prefix,
                                    const SharedKeys& entry, Reader& reader, const Strings& hidden);

// `object` must be Quiet(), because a path that meets the wrong type just finds nothing.
void CollectMetrics(const std::vector<Metric>& metrics, const Field& object, Report& report);

}  // namespace vitals::declarative
